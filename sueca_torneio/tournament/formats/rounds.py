"""Rounds for all, Swiss or by lot: nobody is knocked out, and nobody meets anybody twice."""

from collections.abc import Iterable
from dataclasses import replace

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.draw.pairing import Contender, Pairing, pair_round
from sueca_torneio.tournament.draw.seeding.seed import in_drawn_order
from sueca_torneio.tournament.formats.board import Board, Fixture
from sueca_torneio.tournament.plan import rounds_in
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.tournament.regulation.settings import Measure, PairingRule

# The first round parts the top seeds in the way that it parts a club's pairs.
_SEEDED = "\0seeded"


class NoRoundLeft(Refusal):
    """Withdrawals have left no round without a rematch or a second bye."""


def draw(board: Board) -> None:
    rounds = board.stage.layout.rounds if board.stage else rounds_in(board.plan, len(board.seeds))
    field = _later_field(board) if board.stage else _first_field(board)
    few_values = board.ranking_rules.first_measure in (Measure.WINS, Measure.LEAGUE_POINTS)
    exact = few_values and 2 * rounds <= len(field)
    for number in range(board.round, (rounds if board.all_rounds else board.round) + 1):
        if board.plan.pairing is PairingRule.LOT and number > 1:
            board.lot.shuffle(field)
        pairing = pair_round(
            field, rounds - number, board.lot, exact=exact, allow_rematches=board.allow_rematches
        )
        if pairing is None:
            sentence = _(
                "Round {round} cannot be drawn without a rematch or a second bye; "
                "end the stage here, or allow the fewest rematches."
            )
            raise NoRoundLeft(sentence.format(round=number))
        for slot, (first, second) in enumerate(pairing.matches):
            board.add(Fixture(0, number, slot, PairNumber(first), PairNumber(second)))
        if pairing.bye:
            board.add(Fixture(0, number, len(pairing.matches), PairNumber(pairing.bye), None))
        if board.all_rounds:
            field = _after(field, pairing, board)


def _first_field(board: Board) -> list[Contender]:
    seeds = in_drawn_order(board.seeds, board.lot)
    return [
        Contender(
            seed.number,
            0,
            frozenset(),
            club=_SEEDED if seed.ranked and rank < len(seeds) // 2 else seed.club,
        )
        for rank, seed in enumerate(seeds)
    ]


def _later_field(board: Board) -> list[Contender]:
    assert board.stage
    seeds = board.seeds_by_number
    met: dict[int, set[int]] = {pair: set() for pair in board.stage.pairs}
    had_bye = set()
    for state in board.stage.matches:
        first, *second = state.pairs
        if second:
            met[first].add(second[0])
            met[second[0]].add(first)
        else:
            had_bye.add(first)
    late = {entrant.pair for entrant in board.stage.layout.entrants if entrant.late}
    measure = board.ranking_rules.first_measure
    weight = measure.sign if board.plan.pairing is PairingRule.SWISS else 0
    lines = sorted(board.table, key=lambda line: (line.place, board.lot.random()))
    return [
        Contender(
            line.pair,
            weight * line.totals.value(measure),
            frozenset(met[line.pair]),
            had_bye=line.pair in had_bye,
            bye_last=line.pair in late or line.totals.no_shows > 0,
            club=seeds[line.pair].club,
        )
        for line in lines
        if line.pair in seeds
    ]


def _after(field: Iterable[Contender], pairing: Pairing, board: Board) -> list[Contender]:
    opponents = {a: {b} for both in pairing.matches for a, b in (both, both[::-1])}
    seeds = board.seeds_by_number
    return [
        replace(
            contender,
            met=contender.met.union(opponents.get(contender.number, ())),
            had_bye=contender.had_bye or contender.number == pairing.bye,
            club=seeds[contender.number].club,
        )
        for contender in field
    ]
