"""Dice in the plain arithmetic that every other tool reads."""

from wardenpress.dice import Dice, Term


def formula(dice: Dice) -> str:
    """`d66` is `1d6*10+1d6`, and a d10 that counts from zero is `1d10-1`."""
    constant = dice.constant + sum(
        (term.first_face - 1) * (abs(term.keep) or term.number) * term.factor for term in dice.terms
    )
    added = "+".join(_term(term) for term in dice.terms if term.factor > 0)
    taken = "".join(f"-{_term(term)}" for term in dice.terms if term.factor < 0)
    if not added:
        return f"{constant}{taken}" if constant >= 0 else f"0{taken}{constant}"
    return f"{added}{taken}{constant:+}" if constant else f"{added}{taken}"


def _term(term: Term) -> str:
    keep = f"k{'h' if term.keep > 0 else 'l'}{abs(term.keep)}" if term.keep else ""
    times = f"*{abs(term.factor)}" if abs(term.factor) > 1 else ""
    return f"{term.number}d{term.sides}{keep}{times}"
