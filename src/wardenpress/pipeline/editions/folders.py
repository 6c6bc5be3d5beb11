"""Where a build puts each edition, and what it says about them."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wardenpress.model.problem import CannotRun
from wardenpress.model.project.secrecy import Edition
from wardenpress.model.wording import counted
from wardenpress.pipeline.editions.editions import Editions
from wardenpress.pipeline.output.folder import FILE_LIST
from wardenpress.pipeline.output.last_build import Remarks
from wardenpress.pipeline.output.saving import named


def folders_for(
    editions: Editions, asked: Edition | None, output: Path | None
) -> dict[Edition, Path]:
    """The one that was asked for, or else the project's own, comes first."""
    root, first = editions.warden.root, asked or editions.own
    usual = "output" if first == editions.own else f"output-{first}"
    folders = {first: (output or root / usual).resolve()}
    if editions.secrets and editions.own == "players":
        if not asked:
            folders["warden"] = (root / "output-warden").resolve()
        public, whole = folders.get("players", (root / "output").resolve()), folders.get("warden")
        if whole and (whole.is_relative_to(public) or public.is_relative_to(whole)):
            raise CannotRun(
                f"the Warden's edition would mix with the players' in {public}. "
                "Choose a folder of its own with -o."
            )
    return folders


def remarks_on(editions: Editions, folders: dict[Edition, Path]) -> Remarks:
    lines = [*_left_out(editions), *_secrets(editions, folders)]
    places: dict[str, str] = {edition: str(folder) for edition, folder in folders.items()}
    return Remarks(places, tuple(lines), bool(editions.secrets))


def _left_out(editions: Editions) -> Iterator[str]:
    summaries = editions.warden.summaries
    if drafts := sum(each.is_draft for each in summaries):
        yield f"Left out {counted(drafts, 'draft')}."
    if unused := [each.asset for each in summaries if each.asset and not each.is_copied]:
        yield (
            f"Left out {counted(len(unused), 'file')} that no published page uses: "
            f"{named(unused)}. To publish one anyway, list it under copy: in wardenpress.yaml."
        )


def _secrets(editions: Editions, folders: dict[Edition, Path]) -> Iterator[str]:
    root, secrets = editions.warden.root.resolve(), editions.secrets
    if not secrets:
        if "warden" not in folders and (root / "output-warden" / FILE_LIST).exists():
            yield "There are no secrets now, so output-warden/ is no longer kept up to date."
        return
    kinds = Counter(each.kind for each in secrets).most_common()
    listed = ", ".join(_counted(count, kind) for kind, count in kinds)
    total = f"{counted(len(secrets), 'secret')} ({listed})"
    to_list = "To list them: wardenpress check --secrets"
    shown = {
        k: f"{v.relative_to(root) if v.is_relative_to(root) else v}/" for k, v in folders.items()
    }
    if "players" not in folders:
        yield f"{shown['warden']} is the Warden's edition, and holds {total}. {to_list}"
        return
    yield f"{shown['players']} is the players' edition. Kept back {total}. {to_list}"
    if "warden" in folders:
        yield f"The Warden's edition is in {shown['warden']}. Keep that folder to yourself."


def _counted(count: int, kind: str) -> str:
    """The first word is the noun, as in `2 sets of cards`."""
    noun, space, rest = kind.partition(" ")
    return counted(count, noun) + space + rest
