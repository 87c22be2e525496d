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
    RunningScore,
)
from sueca_torneio.game.rules import Scoring
from sueca_torneio.language import Refusal
from sueca_torneio.tournament.consolation import pairs_out, proposed
from sueca_torneio.tournament.draw.draft import places, stored_draft, swap, waiting_draft
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.formats.rounds import NoRoundLeft
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.operations import (
    absences,
    consolation,
    corrections,
    draws,
    entries,
    event,
    late,
    pairs,
    registration,
    standings,
    tables,
)
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.regulation.settings import LastResort, WithdrawalRule
from tests.tournaments import applications, random_score

STAGES = (
    '[{ kind = "knockout", third_place = true }]',
    '[{ kind = "knockout", third_place = true, redraw = true }]',
    '[{ kind = "double_knockout" }]',
    '[{ kind = "lives", lives = 2 }]',
    '[{ kind = "lives", lives = 2, qualify = 3 }, { kind = "knockout" }]',
    '[{ kind = "groups" }]',
    '[{ kind = "rounds", rounds = 3 }]',
    '[{ kind = "rounds", rounds = 2, pairing = "lot" }]',
    '[{ kind = "groups", groups = 2, qualify = 2 }, { kind = "knockout" }]',
    '[{ kind = "groups", groups = 2, qualify = 1, best_next = 1 }, { third_place = true }]',
    '[{ kind = "rounds", pairing = "lot", rounds = 2 }, { tiers = [{pairs = 4}, {pairs = 4}] }]',
    '[{ kind = "rounds", rounds = 2, qualify = 4 }, { kind = "double_knockout" }]',
    '[{ kind = "knockout", qualify = 3 }, { kind = "groups" }]',
    '[{ kind = "double_knockout", qualify = 4 }, { kind = "rounds", rounds = 2 }]',
)
SETTINGS = (
    "match.target = 4",
    "match = { target = 8, sets_to_win = 2 }",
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
            draft = waiting_draft(snapshot) or make_draft(snapshot, lot.randrange(1000))
            return draws.publish(snapshot, draft)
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


def running_score(snapshot, lot):
    state = _any(snapshot.due, lot)
    match = state.rules.match
    won = [(match.target, 0), (1, match.target)][: lot.randrange(match.most_sets)]
    last = lot.sample([match.target - 1, lot.randrange(match.target)], 2)
    running = RunningScore((*won, tuple(last)), max(match.hands - 1, 0))
    return entries.record(snapshot, state.id, running)


def correction(snapshot, lot):
    state = _any([state for state in snapshot.matches if state.entries], lot)
    score, old = random_score(state.rules, lot), lot.choice(state.entries).id
    operation = lot.choice(
        [
            partial(entries.record, play=score),
            partial(entries.correct, entry=old, play=lot.choice([score, PointsHand(20), None])),
            entries.take_back,
            entries.clear,
            corrections.swap_result,
        ]
    )
    operation = partial(operation, match=state.id, reason="misread")
    through = lot.choice([None, corrections.clearing_the_way, corrections.keeping_scores])
    return through(snapshot, operation) if through else operation(snapshot)


def withdrawal(snapshot, lot):
    return absences.withdraw(snapshot, lot.choice([*snapshot.pairs]), "gone", lot.random() < 0.3)


def reinstatement(snapshot, lot):
    reinstate = partial(absences.reinstate, number=_any([*snapshot.withdrawals], lot))
    return lot.choice([reinstate, partial(corrections.clearing_the_way, operation=reinstate)])(
        snapshot
    )


def late_pair(snapshot, lot):
    """A pair that comes late, and takes whatever place upsets nobody."""
    if outside := [pair for pair in snapshot.pairs.values() if pair not in snapshot.admitted]:
        return registration.admit(snapshot, outside[0].id)
    return pairs.register(snapshot, applications(lot.choice([1, 1, 2])))


def place_by_choice(snapshot, lot):
    match lot.randrange(5):
        case 0:
            return pairs.register(snapshot, applications(1), lot.choice([*snapshot.pairs]))
        case 1:
            idle = [pair for pair in snapshot.pairs if late.open_byes(snapshot, pair)]
            return late.take_bye(snapshot, _any(idle, lot))
        case 2:
            state, side = _any(late.places_put_back(snapshot), lot)
            return late.take_out(snapshot, state.sides[side])
    state, _ = _any(late.vacant_places(snapshot), lot)
    return late.put_back(snapshot, state.id, _any(late.beaten_before(snapshot, state), lot))


def second_bracket(snapshot, lot):
    out = sorted(pairs_out(snapshot))
    if not snapshot.consolation:
        return consolation.draw(
            snapshot, 1, lot.choice([None, out]) if proposed(snapshot)[1:] else out
        )
    leaving = lot.choice(sorted(snapshot.consolation.pairs))
    operation = partial(consolation.replace_pair, leaving=leaving, joining=_any(out, lot))
    return corrections.clearing_the_way(snapshot, lot.choice([operation, consolation.take_back]))


def end_or_resume(snapshot, lot):
    if snapshot.stages and snapshot.stages[-1].layout.ended_early:
        return absences.resume_stage(snapshot)
    return absences.end_stage(snapshot, "the hall closes")


def new_regulation(snapshot, lot):
    old = snapshot.regulation
    scoring = lot.choice(
        [
            {"target": lot.choice([2, 3, 4, 8])},
            {"target": 2},
            {"sets_to_win": lot.choice([1, 2])},
            {"hands": lot.choice([1, 2, 4]), "sets_to_win": 1},
            {"hands": 0, "scoring": Scoring.MARKS},
        ]
    )
    ranking = {
        "withdrawal": lot.choice([*WithdrawalRule]),
        "last_resort": lot.choice([*LastResort]),
    }
    index = lot.randrange(len(old.stages))
    key = "rounds" if old.stages[index].kind == "rounds" else "qualify"
    stages = [*old.stages]
    stages[index] = replace(stages[index], **{key: lot.randint(1, 4)})
    changed = lot.choice(
        [
            {"match": replace(old.match, **scoring)},
            {"match": replace(old.match, **scoring)},
            {"standings": replace(old.standings, **ranking)},
            {"stages": tuple(stages)},
            {"stages": old.stages[:1] if len(old.stages) > 1 else (*old.stages, Knockout())},
        ]
    )
    return event.set_regulation(snapshot, replace(old, **changed))


def draw_trouble(snapshot, lot):
    if (draft := waiting_draft(snapshot)) and lot.random() < 0.5:
        one, other = (_any(places(draft, snapshot), lot).pair for _ in range(2))
        return draws.keep(snapshot, swap(draft, snapshot, one, other))
    match lot.randrange(4):
        case 0:
            return draws.take_back(snapshot)
        case 1:
            at_once = {lot.choice(["anyway", "all_rounds"]): True}
            return draws.publish(snapshot, make_draft(snapshot, 1, **at_once))
    if stored_draft(snapshot):
        return draws.discard(snapshot)
    return draws.keep(snapshot, make_draft(snapshot, lot.randrange(1000), anyway=True))


def arrangement(snapshot, lot):
    match, table = _any(snapshot.matches, lot).id, lot.randint(1, 3)
    stage, pair = len(snapshot.stages), lot.choice([*snapshot.pairs])
    return lot.choice(
        [
            lambda: tables.move(snapshot, match, table),
            lambda: tables.close_table(snapshot, table),
            lambda: tables.reopen_table(snapshot, table),
            lambda: tables.fix_table(snapshot, pair, table),
            lambda: tables.set_timing(snapshot, match, lot.choice([*Timing])),
            lambda: tables.open_round(snapshot, stage, table),
            lambda: standings.adjust(snapshot, stage, pair, -2, "late"),
            lambda: registration.leave_out(snapshot, [pair]),
        ]
    )()


def _any(items, lot):
    if not items:
        raise Refusal("There is none to choose.")
    return lot.choice(items)
