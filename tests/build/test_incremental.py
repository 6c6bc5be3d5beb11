import random
import shutil

import pytest
from support import Folder, snapshot

from wardenpress.bundled import bundled
from wardenpress.pipeline import pool
from wardenpress.web.search import documents as search_documents
from wardenpress.web.search import index as search_index

NAMES = ["a", "b", "index", "set/a", "set/c", "set/index", "set/deep/d"]
WORDS = ["marsh", "march", "mare", "heron", "hero", "Météo", "Погода", "eel", "**elm**", "2d6"]
SCREEN = {
    "tables/loot.yaml": "rows: [Coins, Gems]",
    "tables/other.yaml": "rows: [Rain, Sun]",
    "content/main.screen.yaml": "panels: 1\nblocks: [loot]",
    "wardenpress.yaml": "papers: [a5]",
}


def random_edit(folder, chance):
    """Mostly valid, sometimes not: a build that fails must not spoil the next."""

    def words():
        return "The " + " ".join(chance.choices(WORDS, k=chance.randint(1, 3)))

    name, other = chance.choice(NAMES), chance.choice(NAMES)
    existing = sorted(path for path in snapshot(folder.root) if path.split("/")[0] in SOURCES)
    kind = chance.choice(["page"] * 4 + ["table"] * 4 + ["rename", "delete", "delete", "other"] * 2)
    if kind == "page":
        parts = [f"## {words()}", f"![[{other}]]", f"(({other}))", f"[to](/{other}.md)", words()]
        parts += [f"| d2 | X |\n|-|-|\n| 1 | {words()} |\n| 2 | b |", "![map](/map.svg)"]
        head = chance.choice(["", f"---\nnav_order: {chance.randint(1, 3)}\n---\n"])
        body = "\n\n".join(chance.sample(parts, 3))
        folder.write({f"content/{name}.md": f"{head}# {words()}\n\n{body}"})
    elif kind == "table":
        known = [f"((/{path[7:-5]}))" for path in existing if path.startswith("tables/")]
        rows = f"- {words()}\n- {chance.choice([words(), *known[:1]])}"
        folder.write({f"tables/{name}.yaml": f"title: {words()}\nrows:\n{rows}"})
    elif kind == "other":
        macro = (bundled("templates") / "table.html").read_text(encoding="utf-8")
        files = [
            {"wardenpress.yaml": f"title: {words()}\nbase_url: https://example.org/{name}/"},
            {"wardenpress.yaml": f"strings: {{table.result: {words()}}}"},
            {"templates/table.html": macro.replace("<figcaption>", f"<figcaption>{words()}")},
            {"content/map.svg": f"<svg>{words()}</svg>"},
        ]
        folder.write(chance.choice(files))
    elif existing:
        path = folder.root / chance.choice(existing)
        if kind == "rename" and path.suffix in (".md", ".yaml") and path.parent != folder.root:
            path.replace(path.with_stem(other.rpartition("/")[2]))
        else:
            path.unlink()


SOURCES = ("content", "tables", "templates", "wardenpress.yaml")


def cold_build(folder, tmp_path):
    copy = tmp_path / "cold"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder.root, copy, ignore=shutil.ignore_patterns("output", ".wardenpress"))
    return Folder(copy).run("build", "--no-pdf").exit_code, snapshot(copy / "output")


@pytest.mark.parametrize("seed", range(6))
def test_after_any_edits_a_rebuild_equals_a_cold_build(project, tmp_path, monkeypatch, seed):
    # Small parts, so that these few words make the search index split and merge.
    monkeypatch.setattr(search_index, "BYTES_IN_FILE", 80)
    monkeypatch.setattr(search_documents, "SOURCE_BYTES_IN_FILE", 200)
    folder, chance, compared = project({}), random.Random(seed), 0
    for _ in range(14):
        for _ in range(chance.randint(1, 3)):
            random_edit(folder, chance)
        code, expected = cold_build(folder, tmp_path)
        assert folder.run("build", "--no-pdf").exit_code == code
        if code == 0:
            assert snapshot(folder.output) == expected
            compared += 1
    assert compared >= 3


def stamps(folder):
    return {path: (folder / path).stat().st_mtime_ns for path in snapshot(folder)}


def test_an_edit_rewrites_only_what_it_affects(project, monkeypatch):
    monkeypatch.setattr(search_index, "BYTES_IN_FILE", 100)
    monkeypatch.setattr(search_documents, "SOURCE_BYTES_IN_FILE", 200)
    files = {f"content/p{n}.md": f"# Page\n\n![[t{n}]]" for n in range(20)}
    files |= {f"tables/t{n}.yaml": f"rows: [{chr(97 + n) * 9}, b]" for n in range(20)}
    folder = project(files)
    before = stamps(folder.build("--no-pdf"))
    assert stamps(folder.build("--no-pdf")) == before
    after = stamps(folder.write({"tables/t3.yaml": "rows: [dddd, b]"}).build("--no-pdf"))
    changed = [path for path in after if after[path] != before.get(path)]
    assert [path for path in changed if path.endswith(".html")] == ["p3.html"]
    assert sum("/search/words/" in path for path in changed) == 1
    assert sum("/search/pages/" in path for path in changed) == 1


@pytest.mark.parametrize("damage", [b"", b"{}", b"\x80\x04cos\nsystem\n.", None])
def test_a_damaged_cache_or_output_only_costs_time(project, damage):
    folder = project({"content/a.md": "# Marsh\n\n![[t]]", "tables/t.yaml": "rows: [a, b]"})
    expected = snapshot(folder.build("--no-pdf"))
    for pattern in (".wardenpress/*.json", "output/**/search/**/*.js", "output/*.*"):
        for path in folder.root.glob(pattern):
            path.write_bytes(path.read_bytes().replace(b"a", b"e") if damage is None else damage)
        assert snapshot(folder.build("--no-pdf")) == expected


def test_spawned_workers_give_the_same_bytes(shipped, shipped_site, tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "WORTH_SHARING", 1)
    monkeypatch.setattr(pool.os, "cpu_count", lambda: 3)
    assert cold_build(shipped, tmp_path) == (0, snapshot(shipped_site))


def test_the_sites_styles_and_scripts_typeset_nothing(project, pdfs):
    folder = project(SCREEN)
    folder.build()
    for file in ("styles/site/custom.css", "scripts/custom.js", "themes/classic/site.css"):
        result = folder.write({f"templates/{file}": "/* mine */"}).run("build")
        assert result.exit_code == 0 and "Typesetting" not in result.output
    assert "1/1" in folder.write({"templates/print/custom.css": "p {}"}).run("build").output


def test_an_unchanged_pdf_is_not_made_again(project, pdfs):
    folder = project(SCREEN)
    assert "1/1" in folder.run("build").output
    assert "1/1" not in folder.write({"tables/other.yaml": "rows: [Fog]"}).run("build").output
    folder.write({"tables/loot.yaml": "rows: [Coins, Pearls]"}).build("--no-pdf")
    assert not (folder.output / "print/main-screen-a5.pdf").exists()
    assert "1/1" in folder.run("build").output
