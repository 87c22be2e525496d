"""A knockout: one bracket, or a bracket for each tier, drawn whole or a round at a time."""

from collections.abc import Sequence
from dataclasses import replace

from sueca_torneio.tournament.draw.seeding import Seed, pair_by_lot, place_in_bracket
from sueca_torneio.tournament.formats.board import Board, Fixture, From, source
from sueca_torneio.tournament.matches import MatchState, Vacancy
from sueca_torneio.tournament.plan import tier_sizes
from sueca_torneio.tournament.records import (
    Bracket,
    LoserOf,
    MatchId,
    PairNumber,
    Source,
    WinnerOf,
)


def draw(board: Board) -> None:
    if board.stage:
        for tier, last_round in board.stage.layout.last_rounds.items():
            if board.round <= last_round:
                _redraw(board, tier, board.stage.states)
        return
    seeds = list(board.seeds)
    for tier, size in enumerate(tier_sizes(board.plan, len(seeds)) or [len(seeds)]):
        own, seeds = seeds[:size], seeds[size:]
        board.groups.update({PairNumber(seed.number): tier for seed in own})
        if own:
            _draw_bracket(board, tier, own)


def _draw_bracket(board: Board, tier: int, seeds: Sequence[Seed]) -> None:
    parts = max(board.plan.qualify, 1)
    sides: list[Source | From] = [
        source(number) for part in place_in_bracket(seeds, board.lot, parts) for number in part
    ]
    number = 1
    while len(sides) > parts and not (board.plan.redraw and number > 1):
        if _has_third_place(board, len(sides)) and number > 1 and len(seeds) >= 4:
            first, second = (From(side.fixture, False) for side in sides if isinstance(side, From))
            board.add(Fixture(tier, number, 0, first, second, Bracket.THIRD_PLACE))
        sides = [
            From(board.add(Fixture(tier, number, slot, *tie)))
            for slot, tie in enumerate(zip(sides[::2], sides[1::2], strict=True))
        ]
        number += 1


def _redraw(board: Board, tier: int, states: Sequence[MatchState]) -> None:
    """What is drawn is the matches just played, so that a correction carries through."""
    last = [s for s in states if (s.match.group, s.match.round) == (tier, board.round - 1)]
    seeds = board.seeds_by_number
    clubs = {
        state.id: replace(seeds[state.winner], number=state.id)
        for state in last
        if not isinstance(state.winner, Vacancy) and state.winner in seeds
    }
    field = [clubs.get(state.id, Seed(state.id)) for state in last]
    if _has_third_place(board, len(last)):
        first, second = (LoserOf(state.id) for state in last)
        board.add(Fixture(tier, board.round, 0, first, second, Bracket.THIRD_PLACE))
    for slot, (one, other) in enumerate(pair_by_lot(field, board.lot)):
        board.add(
            Fixture(tier, board.round, slot, WinnerOf(MatchId(one)), WinnerOf(MatchId(other)))
        )


def _has_third_place(board: Board, pairs_left: int) -> bool:
    return board.plan.third_place and board.plan.qualify <= 1 and pairs_left == 2
