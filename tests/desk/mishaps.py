"""Anything that an organiser or a judge might try next, chosen by lot. Much of it is refused."""

from dataclasses import replace
from functools import partial

from sueca_torneio.game.plays import (
    SIDES,
    Claim,
    ClosingScore,
    NoShow,
    Offence,
    OffenceKind,
    PointsHand,
    Ruling,
)
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.formats.rounds import NoRoundLeft
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.operations import (
    absences,
    corrections,
    draws,
    entries,
    event,
    late,
    pairs,
    standings,
    tables,
)
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.records import Timing
from tests.tournaments import applications, random_score

STAGES = (
    '[{ kind = "knockout", third_place = true }]',
    '[{ kind = "knockout", third_place = true, redraw = true }]',
    '[{ kind = "double_knockout" }]',
    '[{ kind = "groups" }]',
    '[{ kind = "rounds", rounds = 3 }]',
    '[{ kind = "groups", groups = 2, qualify = 1, best_next = 1 }, { third_place = true }]',
    '[{ kind = "rounds", pairing = "lot", rounds = 2 }, { tiers = [{pairs = 4}, {pairs = 4}] }]',
    '[{ kind = "rounds", rounds = 2, qualify = 4 }, { kind = "double_knockout" }]',
    '[{ kind = "knockout", qualify = 3 }, { kind = "groups" }]',
    '[{ kind = "double_knockout", qualify = 4 }, { kind = "rounds", rounds = 2 }]',
)
SETTINGS = (
    "match.target = 4",
    'match.target = 2\nvenue.tables = 2\nstandings = { last_resort = "lot", withdrawal = "keep" }',
    'match = { scoring = "points", hands = 1 }\nvenue.tables = 3\nrenuncia.late_claims = true',
)


def go_on(snapshot, lot):
    """The next step towards the end, which is never refused while the tournament is unfinished."""
    now = progress(snapshot)
    if now.task is Task.SETTLE:
        return standings.settle(snapshot, now.tie)
    if now.task is not Task.PLAY:
        stage = snapshot.stages[-1] if snapshot.stages else None
        left = [pair for pair in snapshot.playing if stage and pair.id in stage.pairs]
        if stage and not stage.over and stage.plan.has_standings and len(left) < 2:
            return absences.end_stage(snapshot, "nobody is left")
        try:
            return draws.publish(snapshot, make_draft(snapshot, lot.randrange(1000)))
        except NoRoundLeft:
            return draws.publish(snapshot, make_draft(snapshot, 1, allow_rematches=True))
    state = lot.choice(snapshot.due or [s for s in snapshot.matches if s.status is Status.READY])
    if claim := state.pending_claim:
        return entries.rule(snapshot, state.id, replace(claim, ruling=Ruling.FALSE))
    return entries.record(snapshot, state.id, random_score(state.rules, lot))


def entry(snapshot, lot):
    state, side = _any(snapshot.matches, lot), lot.choice(SIDES)
    state = lot.choice([state, *snapshot.due[:2]])
    if claim := state.pending_claim:
        return entries.rule(snapshot, state.id, replace(claim, ruling=Ruling.UPHELD))
    plays = [
        PointsHand(lot.choice([0, 20, 50, 60, 70, 100])),
        PointsHand(lot.choice([0, 120]), True),
        Claim(side, lot.choice([*Ruling]), lot.choice([None, state.score.hands_numbered])),
        Offence(side, lot.choice([OffenceKind.TALK, OffenceKind.SIGNAL])),
        NoShow(lot.choice([side, None])),
        ClosingScore(state.score.sets),
    ]
    return entries.record(snapshot, state.id, lot.choice(plays), reason="as it was seen")


def correction(snapshot, lot):
    state = _any([state for state in snapshot.matches if state.entries], lot)
    score, old = random_score(state.rules, lot), lot.choice(state.entries).id
    operation = lot.choice(
        [
            partial(entries.record, play=score),
            partial(entries.correct, entry=old, play=lot.choice([score, PointsHand(20), None])),
            entries.take_back,
            entries.clear,
        ]
    )
    operation = partial(operation, match=state.id, reason="misread")
    if lot.random() < 0.5:
        return operation(snapshot)
    return corrections.clearing_the_way(snapshot, operation, ())


def absence(snapshot, lot):
    pair = lot.choice([*snapshot.pairs])
    match lot.randrange(6):
        case 0:
            return absences.reinstate(snapshot, _any([*snapshot.withdrawals], lot))
        case 1:
            return pairs.register(snapshot, applications(1))
        case 2:
            return absences.withdraw(snapshot, pair, "went home", lot.random() < 0.3)
        case 3:
            state, side = _any(late.places_put_back(snapshot), lot)
            return late.take_out(snapshot, state.sides[side])
    state, _ = _any(late.vacant_places(snapshot), lot)
    return late.put_back(snapshot, state.id, _any(late.beaten_before(snapshot, state), lot))


def arrangement(snapshot, lot):
    match, table = _any(snapshot.matches, lot).id, lot.randint(1, 3)
    stage, pair, regulation = (
        len(snapshot.stages),
        lot.choice([*snapshot.pairs]),
        snapshot.regulation,
    )
    longer = replace(regulation, match=replace(regulation.match, target=lot.choice([2, 4, 8])))
    return lot.choice(
        [
            lambda: tables.move(snapshot, match, table),
            lambda: tables.close_table(snapshot, table),
            lambda: tables.reopen_table(snapshot, table),
            lambda: tables.fix_table(snapshot, pair, table),
            lambda: tables.set_timing(snapshot, match, lot.choice([*Timing])),
            lambda: tables.open_round(snapshot, stage, table),
            lambda: standings.adjust(snapshot, stage, pair, -2, "late"),
            lambda: absences.end_stage(snapshot, "the hall closes"),
            lambda: absences.resume_stage(snapshot),
            lambda: draws.take_back(snapshot),
            lambda: draws.publish(snapshot, make_draft(snapshot, 1, anyway=True)),
            lambda: event.set_regulation(snapshot, longer),
        ]
    )()


def _any(items, lot):
    if not items:
        raise Refusal("There is none to choose.")
    return lot.choice(items)
