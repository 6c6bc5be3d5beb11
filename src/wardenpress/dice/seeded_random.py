"""Seeded, unbiased rolls. templates/scripts/core/seeded-random.js draws the very same numbers."""

import os
from typing import NamedTuple

from wardenpress.dice.notation import Dice, Term

_WORD = 0xFFFFFFFF


class Throw(NamedTuple):
    total: int
    faces: tuple[int, ...]


class SeededRandom:
    """The sfc32 generator, started from four FNV-1a hashes of the seed's UTF-8 bytes."""

    def __init__(self, seed: str | None = None) -> None:
        data = os.urandom(16) if seed is None else seed.encode(errors="replace")
        self._state = [_hash(bytes([lane]) + data) for lane in range(4)]
        for _ in range(12):
            self._word()

    def _word(self) -> int:
        a, b, c, counter = self._state
        word = (a + b + counter) & _WORD
        self._state = [
            b ^ (b >> 9),
            (c + (c << 3)) & _WORD,
            (((c << 21) | (c >> 11)) + word) & _WORD,
            (counter + 1) & _WORD,
        ]
        return word

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. Draws that miss are discarded, so none is favoured."""
        bits = (limit - 1).bit_length()
        while True:
            value = 0
            for _ in range(0, bits, 32):
                value = value << 32 | self._word()
            value &= (1 << bits) - 1
            if value < limit:
                return value

    def throw(self, dice: Dice) -> Throw:
        total = dice.constant
        shown: list[int] = []
        for term in dice.terms:
            faces = [self._die(term) for _ in range(term.number)]
            kept = sorted(faces, reverse=term.keep > 0)[: abs(term.keep) or None]
            counted = kept if term.target is None else [face >= term.target for face in kept]
            total += sum(counted) * term.factor
            shown += faces
        return Throw(total, tuple(shown))

    def _die(self, term: Term) -> int:
        """Rolls one die, with its reroll and its explosions."""
        face = self.below(term.sides) + term.first_face
        if face == term.reroll:
            face = self.below(term.sides) + term.first_face
        while term.explodes and face % term.sides == 0 and face < term.highest:
            face += self.below(term.sides) + 1
        return face


def _hash(data: bytes) -> int:
    value = 0x811C9DC5
    for byte in data:
        value = ((value ^ byte) * 0x01000193) & _WORD
    return value
