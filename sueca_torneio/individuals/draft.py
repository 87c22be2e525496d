"""The next round before it is published: drawing it from a seed, and changing it by hand."""

from dataclasses import replace
from hashlib import sha256
from random import Random

from sueca_torneio.individuals.mixing.by_rank import seat_by_rank, strongest_with_weakest
from sueca_torneio.individuals.mixing.planning import plan_rounds
from sueca_torneio.individuals.mixing.room import Room
from sueca_torneio.individuals.records import Round, RoundDraft, RoundPlan, Seats, Tables
from sueca_torneio.individuals.regulation import SMALL_TABLE, Game, SeatingRule
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _, ngettext
from sueca_torneio.tournament.limits import MAX_SEED
from sueca_torneio.tournament.operations.checks import within
from sueca_torneio.tournament.records import DrawMethod


def make_draft(snapshot: IndividualsSnapshot, seed: int) -> RoundDraft:
    """Draws the next round, or the final. The same records and seed give the same draft.

    Refuses while a match is unfinished, with fewer than four players, and when all is drawn.
    """
    _refuse_unless_drawable(snapshot)
    number = len(snapshot.rounds) + 1
    lot = Random(f"{within(seed, 0, MAX_SEED)}/{number}")
    final, ahead = number > snapshot.programme.rounds, tuple[Tables, ...]()
    if final:
        plan = RoundPlan((_finalists(snapshot, lot),))
    elif is_by_standings(snapshot, number):
        plan = seat_by_rank(room_of(snapshot), _in_order(snapshot, lot), lot)
    else:
        plan, ahead = _mixed(snapshot, lot)
    draft_id, inputs = snapshot.ledger.new_id(RoundDraft), _inputs(snapshot)
    drawn = plan.resting, ahead, plan.tables
    return RoundDraft(draft_id, number, seed, DrawMethod.LOT, final, *drawn, inputs)


def is_by_standings(snapshot: IndividualsSnapshot, number: int) -> bool:
    """Whether the standings seat round `number`, as they do the final."""
    programme = snapshot.programme
    return number > programme.rounds or (number > 1 and programme.seating is SeatingRule.STANDINGS)


def is_stale(draft: RoundDraft, snapshot: IndividualsSnapshot) -> bool:
    """Whether the players, the rounds or the standings that it came from have changed."""
    return draft.inputs != _inputs(snapshot)


def waiting_draft(snapshot: IndividualsSnapshot) -> RoundDraft | None:
    """Returns the draft that waits to be published, unless there is none or it is stale."""
    draft = snapshot.stored_draft
    return None if draft is None or is_stale(draft, snapshot) else draft


def swap(draft: RoundDraft, one: int, other: int) -> RoundDraft:
    """Returns the draft with two players, seated or resting, in each other's place."""
    if one == other:
        raise Refusal(_("Choose two different players to swap."))
    for player in (one, other):
        if not any(player in seats for seats in (*draft.tables, draft.resting)):
            raise Refusal(_("Player {player} is not in this draw.").format(player=player))

    def swapped(seats: Seats) -> Seats:
        return tuple({one: other, other: one}.get(player, player) for player in seats)

    tables = tuple(map(swapped, draft.tables))
    return replace(draft, tables=tables, resting=swapped(draft.resting), method=DrawMethod.CHANGED)


def room_of(snapshot: IndividualsSnapshot) -> Room:
    """Returns who is to be seated next, and how they have sat so far."""
    earlier = tuple(map(snapshot.plan_of, snapshot.rounds))
    return Room(snapshot.game, tuple(snapshot.playing), earlier)


def _mixed(snapshot: IndividualsSnapshot, lot: Random) -> tuple[RoundPlan, tuple[Tables, ...]]:
    programme, last = snapshot.programme, snapshot.rounds.get(len(snapshot.rounds))
    mixed = programme.rounds if programme.seating is SeatingRule.MIXED else 1
    return plan_rounds(
        room_of(snapshot),
        mixed - len(snapshot.rounds),
        lot,
        last.ahead if last else (),
        as_planned=last is not None and last.method is DrawMethod.LOT,
    )


def _in_order(snapshot: IndividualsSnapshot, lot: Random) -> list[int]:
    """Returns those who play by their standing, and by lot where they are level."""
    playing = set(snapshot.playing)
    lines = sorted(snapshot.standings, key=lambda line: (line.place, lot.random()))
    return [line.player for line in lines if line.player in playing]


def _finalists(snapshot: IndividualsSnapshot, lot: Random) -> Seats:
    best = _in_order(snapshot, lot)[: snapshot.game.full_table]
    if snapshot.game is Game.PARTNERS:
        return strongest_with_weakest(best)
    return tuple(lot.sample(best, len(best)))


def _inputs(snapshot: IndividualsSnapshot) -> str:
    by_standings = is_by_standings(snapshot, len(snapshot.rounds) + 1)
    inputs = (
        snapshot.playing,
        snapshot.programme,
        list(snapshot.ledger.by_id(Round)),
        [match.id for match in snapshot.unfinished],
        [(line.place, line.player) for line in snapshot.standings] if by_standings else None,
    )
    return sha256(repr(inputs).encode()).hexdigest()


def _refuse_unless_drawable(snapshot: IndividualsSnapshot) -> None:
    if snapshot.fully_drawn:
        raise Refusal(_("Every round is drawn; to play more, raise the number of rounds."))
    if unfinished := snapshot.unfinished:
        sentence = ngettext(
            "{count} table of round {round} has no result yet; record it first.",
            "{count} tables of round {round} have no result yet; record them first.",
            len(unfinished),
        )
        raise Refusal(sentence.format(count=len(unfinished), round=unfinished[0].round))
    if len(snapshot.playing) < SMALL_TABLE:
        raise Refusal(
            _("Fewer than 4 players are left; enter more, or end the rounds here.")
            if snapshot.rounds
            else _("A draw needs at least 4 players; enter more players first.")
        )
