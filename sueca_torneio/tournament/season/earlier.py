"""The tournament as it stood after an earlier round."""

from collections.abc import Iterable, Iterator

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Record, remove, update
from sueca_torneio.tournament import records
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage


def rounds_played(stage: Stage) -> list[int]:
    """Lists the rounds of a stage in which some match has been played to its end."""
    return sorted(
        {s.match.round for s in stage.matches if s.entries and s.status is Status.FINISHED}
    )


def after_round(snapshot: Snapshot, stage: int, number: int) -> Snapshot:
    """Returns the tournament without what came after a round, for any view or paper to show.

    A match counts in its own round, whenever it was played, and with its corrections. Refuses a
    round that is not drawn.
    """
    played = snapshot.stage(stage)
    if not 1 <= number <= played.rounds_drawn:
        raise Refusal(_("Round {round} has not been drawn.").format(round=number))
    later = [*_later_play(snapshot, stage, number)]
    if any(isinstance(each, records.Entry) for each in later):
        later += _later_decisions(snapshot, played, number)
    ledger = snapshot.ledger.apply(map(remove, later))
    for each in _later_substitutions(snapshot, stage, number)[::-1]:
        pair = ledger.by_id(records.PairRecord)[each.pair]
        ledger = ledger.apply([remove(each), update(pair, **{f"player{each.seat}": each.leaving})])
    return Snapshot(ledger)


def _later_play(snapshot: Snapshot, stage: int, number: int) -> Iterator[Record]:
    ledger = snapshot.ledger
    draws = {draw.id for draw in ledger.all(records.Draw) if _is_after(draw, stage, number)}
    matches = {m.id: m for m in ledger.all(records.Match) if _is_after(m, stage, number)}
    yield from (draw for draw in ledger.all(records.Draw) if draw.id in draws)
    yield from (match for match in matches.values() if match.draw in draws)
    yield from (each for each in ledger.all(records.Entrant) if each.stage > stage)
    of_matches: Iterable[records.Entry | records.Lineup | records.Seating] = (
        *ledger.all(records.Entry),
        *ledger.all(records.Lineup),
        *ledger.all(records.Seating),
    )
    yield from (each for each in of_matches if each.match in matches)


def _later_decisions(snapshot: Snapshot, stage: Stage, number: int) -> Iterator[Record]:
    ledger = snapshot.ledger
    if number < max(rounds_played(stage), default=0):
        yield from (each for each in ledger.all(records.EarlyEnd) if each.stage == stage.number)
    for each in ledger.all(records.Adjustment):
        if _is_after(each, stage.number, number):
            yield each
    for left in snapshot.withdrawals.values():
        if (left.stage, _first_round_missed(stage, left)) > (stage.number, number):
            yield left


def _later_substitutions(snapshot: Snapshot, stage: int, number: int) -> list[records.Substitution]:
    """Those made once the pair had played that round, if anything has been played since."""
    if not any(s.entries and _is_after(s.match, stage, number) for s in snapshot.states.values()):
        return []
    since = {m.id for m in snapshot.ledger.all(records.Match) if _is_after(m, stage, number - 1)}
    substitutions = snapshot.ledger.all(records.Substitution)
    return [each for each in substitutions if since.intersection(each.played_before)]


def _is_after(
    record: records.Draw | records.Match | records.Adjustment, stage: int, number: int
) -> bool:
    return (record.stage, record.round) > (stage, number)


def _first_round_missed(stage: Stage, left: records.Withdrawal) -> int:
    played = (s.match.round for s in stage.matches if left.pair in s.sides and s.recorded.finished)
    return max(left.round, max(played, default=0) + 1)
