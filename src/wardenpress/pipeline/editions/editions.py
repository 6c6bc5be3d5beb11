"""Both editions, and the problems of both."""

from collections.abc import Iterable
from functools import cached_property

from wardenpress.model.problem import Problem
from wardenpress.model.project.secrecy import Edition
from wardenpress.pipeline.editions.filter import SecretFilter, only_in
from wardenpress.pipeline.project import Project, in_order
from wardenpress.read.settings import FILE as SETTINGS


class Editions:
    def __init__(self, whole: Project) -> None:
        self.own: Edition = whole.configuration.settings.edition
        """The one that belongs in output/."""
        secrets = SecretFilter(whole)
        self.players = secrets.take_out()
        self.secrets = secrets.listed()
        self.warden = whole
        if self.secrets:
            whole.mark_secrets(self.players)

    def named(self, edition: Edition | None) -> Project:
        return self.players if (edition or self.own) == "players" else self.warden

    @cached_property
    def problems(self) -> list[Problem]:
        return of_both(self.warden.problems, self.players.problems)


def of_both(whole: list[Problem], players: Iterable[Problem]) -> list[Problem]:
    """Each problem once. The settings may name what players lack, such as a secret cover."""
    own = (p for p in only_in(players, whole) if p.file != SETTINGS or p.severity == "error")
    said = (each._replace(message=f"in the players' edition, {each.message}") for each in own)
    return in_order([*whole, *said])
