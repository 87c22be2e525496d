"""The shape of a double knockout: which match feeds which, and when each is played."""

from dataclasses import dataclass

from sueca_torneio.tournament.records import Bracket


@dataclass(frozen=True, slots=True)
class Place:
    """Whoever was drawn into this slot of the first round."""

    slot: int


@dataclass(frozen=True, slots=True)
class Winner:
    tie: int


@dataclass(frozen=True, slots=True)
class Loser:
    tie: int


Source = Place | Winner | Loser


@dataclass(frozen=True, slots=True)
class Tie:
    """One match. `round` is the wave it is played in, and `slot` counts from 0 down its column."""

    part: Bracket
    round: int
    slot: int
    first: Source
    second: Source


def double_knockout(size: int) -> list[Tie]:
    """Every match for `size` slots, a power of two, in playing order and up to the first final."""
    if size < 2 or size & (size - 1):
        raise ValueError("a bracket's size is a power of two")
    ties: list[Tie] = []

    def play(part: Bracket, wave: int, sides: list[tuple[Source, Source]]) -> range:
        ties.extend(Tie(part, wave, slot, *both) for slot, both in enumerate(sides))
        return range(len(ties) - len(sides), len(ties))

    unbeaten = play(Bracket.MAIN, 1, _in_twos([Place(slot) for slot in range(size)]))
    beaten: list[Source] = [Loser(tie) for tie in unbeaten]
    wave = 2
    while len(unbeaten) > 1:
        unbeaten = play(Bracket.MAIN, wave, _in_twos([Winner(tie) for tie in unbeaten]))
        survivors = play(Bracket.LOSERS, wave, _in_twos(beaten))
        dropping = _dropping_order(list(unbeaten), drop=wave // 2)
        met = [(Loser(a), Winner(b)) for a, b in zip(dropping, survivors, strict=True)]
        beaten = [Winner(tie) for tie in play(Bracket.LOSERS, wave + 1, list(met))]
        wave += 2
    play(Bracket.FINAL, wave, [(Winner(unbeaten[0]), beaten[0])])
    return ties


def _in_twos(sources: list[Source]) -> list[tuple[Source, Source]]:
    return list(zip(sources[::2], sources[1::2], strict=True))


def _dropping_order(ties: list[int], drop: int) -> list[int]:
    """Each round's losers land in a different quarter from those of the rounds just before."""
    half = len(ties) // 2
    halves_swapped = ties[half:] + ties[:half]
    return (ties, ties[::-1], halves_swapped[::-1], halves_swapped)[drop % 4]
