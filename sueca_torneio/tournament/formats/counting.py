"""The arithmetic of leagues and brackets, which the formats share."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest


def league_rounds(pairs: int) -> int:
    """Returns the rounds in which everybody meets everybody once."""
    return pairs if pairs % 2 else max(pairs - 1, 0)


def bracket_depth(pairs: int) -> int:
    """Returns the rounds that a bracket needs to leave one pair."""
    return max(pairs - 1, 0).bit_length()


def bracket_matches(pairs: int, third_place: bool = False) -> list[int]:
    """Returns the matches in each round of a bracket, leaving out byes."""
    rounds = [2**left for left in reversed(range(bracket_depth(pairs)))]
    if rounds:
        rounds[0] = pairs - rounds[0]
        rounds[-1] += third_place and pairs >= 4
    return rounds


def shares(pairs: int, parts: int) -> list[int]:
    """Returns the sizes of `parts` that are as equal as can be, the larger first."""
    size, larger = divmod(pairs, parts)
    return [size + 1] * larger + [size] * (parts - larger)


def side_by_side(parts: Iterable[Sequence[int]]) -> list[int]:
    """Adds up, round by round, the matches of groups or brackets that are played together."""
    return [sum(counts) for counts in zip_longest(*parts, fillvalue=0)]
