"""The course of a tournament in plain words: its stages, its standings and its absences."""

from collections.abc import Iterator

from sueca_torneio.game.rules import Rules
from sueca_torneio.game.written_scores import write_set
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.plan import DEFAULT_ROUNDS
from sueca_torneio.tournament.regulation.settings import (
    LastResort,
    Measure,
    PairingRule,
    Regulation,
    Seeding,
    StageKind,
    StagePlan,
    WithdrawalRule,
)
from sueca_torneio.views.names import group_letter
from sueca_torneio.views.regulation.rules_text import describe_match
from sueca_torneio.views.results.measures import measure_phrase


def general_rules(regulation: Regulation) -> Rules:
    """What matches are played under wherever a stage says nothing else."""
    only_brackets = all(plan.kind.is_bracket for plan in regulation.stages)
    return regulation.rules(StagePlan(StageKind.KNOCKOUT if only_brackets else StageKind.GROUPS))


def describe_stage(regulation: Regulation, number: int) -> list[str]:
    """Stages count from 1."""
    plan, following = (*regulation.stages, StagePlan())[number - 1 : number + 1]
    play = {
        StageKind.GROUPS: _groups,
        StageKind.ROUNDS: _rounds,
        StageKind.KNOCKOUT: _knockout,
        StageKind.DOUBLE_KNOCKOUT: _double_knockout,
    }[plan.kind]
    return [
        *play(plan),
        *_seeding(plan, number),
        *(_going_on(plan, following) if plan.qualify or number < len(regulation.stages) else ()),
        *_own_matches(regulation, plan),
    ]


def describe_standings(regulation: Regulation) -> list[str]:
    rules, sentences = regulation.standings, []
    if {Measure.LEAGUE_POINTS, Measure.BUCHHOLZ} & {each.measure for each in rules.order}:
        can_draw = any(regulation.rules(plan).match.hands for plan in regulation.stages)
        points = (
            _(
                "League points: {win} for a win, {draw} for a draw, "
                "{loss} for a loss, {no_show} for a no-show."
            )
            if can_draw
            else _("League points: {win} for a win, {loss} for a loss, {no_show} for a no-show.")
        )
        sentences.append(
            points.format(win=rules.win, draw=rules.draw, loss=rules.loss, no_show=rules.no_show)
        )
    first, *others = (measure_phrase(each, regulation) for each in rules.order)
    sentences.append(_("Pairs are ranked by {measure}.").format(measure=first))
    if others:
        ties = _("Ties are broken by these, in turn: {measures}.")
        sentences.append(ties.format(measures="; ".join(others)))
    if any(each.tied for each in rules.order):
        sentences.append(
            _(
                "Head-to-head counts only the matches among the level pairs, "
                "and only if they have all met."
            )
        )
    if rules.restart:
        sentences.append(
            _("Whenever a tie is partly broken, those still level start again from the first step.")
        )
    sentences += [
        {
            LastResort.NEGRA: _(
                "Pairs that are still level play off for the first three places "
                "or for a place in the next stage; other places are shared."
            ),
            LastResort.LOT: _("Pairs that are still level are separated by lot."),
            LastResort.SHARED: _(
                "Pairs that are still level share the place, "
                "but play off if a place in the next stage depends on it."
            ),
        }[rules.last_resort]
    ]
    return sentences


def describe_venue(regulation: Regulation) -> list[str]:
    minutes = regulation.venue.tolerance_minutes
    late = _("A pair that is not at its table when the match is called loses by no-show.")
    if minutes:
        late = ngettext(
            "A pair that is more than {count} minute late loses by no-show.",
            "A pair that is more than {count} minutes late loses by no-show.",
            minutes,
        ).format(count=minutes)
    match = regulation.match
    score = " ".join([write_set(match.walkover_score)] * match.sets_needed)
    sentences = [
        late,
        _("A no-show or a forfeit counts as {score}. If both pairs are absent, both lose.").format(
            score=score
        ),
        _("A pair that withdraws loses the matches that it has left, and cannot go on."),
    ]
    if any(plan.kind is StageKind.GROUPS for plan in regulation.stages):
        sentences.append(
            {
                WithdrawalRule.KEEP: _("In a group or league, its earlier results stand."),
                WithdrawalRule.STRIKE: _("In a group or league, all its results are struck out."),
                WithdrawalRule.HALF: _(
                    "In a group or league, all its results are struck out "
                    "if it has played fewer than half of its matches."
                ),
            }[regulation.standings.withdrawal]
        )
    return sentences


def _groups(plan: StagePlan) -> Iterator[str]:
    if plan.groups > 1:
        yield _("The pairs are divided into {count} groups.").format(count=plan.groups)
    yield (
        ngettext(
            "Each pair meets each of the others in its group {count} time.",
            "Each pair meets each of the others in its group {count} times.",
            plan.legs,
        )
        if plan.groups > 1
        else ngettext(
            "Each pair meets each of the others {count} time.",
            "Each pair meets each of the others {count} times.",
            plan.legs,
        )
    ).format(count=plan.legs)
    yield _("With an odd number of pairs, each rests in turn, for no points.")


def _rounds(plan: StagePlan) -> Iterator[str]:
    rounds = plan.rounds or DEFAULT_ROUNDS
    yield ngettext(
        "Every pair plays {count} round.",
        "Every pair plays {count} rounds, and never meets the same opponents twice.",
        rounds,
    ).format(count=rounds)
    if plan.rounds is None:
        yield _("There are fewer rounds if there are not enough pairs for that.")
    if rounds > 1 and plan.pairing is PairingRule.SWISS:
        yield _("After the first round, pairs meet those nearest to them in the standings.")
    elif rounds > 1:
        yield _("The opponents of every round are drawn by lot.")
    yield _("With an odd number of pairs, one has a bye in each round, which counts as a win.")


def _knockout(plan: StagePlan) -> Iterator[str]:
    yield _("A pair that loses is out. Any byes are given in the first round.")
    if plan.tiers:
        tiers = listing(
            f"{tier.name or group_letter(index)} ({tier.pairs})"
            for index, tier in enumerate(plan.tiers)
        )
        yield _(
            "These brackets are played side by side, "
            "and are filled in the order of the stage before: {brackets}."
        ).format(brackets=tiers)
    if plan.redraw:
        yield _("There is a fresh draw before every round.")
    if plan.third_place:
        yield _("The beaten semi-finalists play for third place.")


def _double_knockout(plan: StagePlan) -> Iterator[str]:
    yield _("A pair that loses goes to the losers' bracket, and is out at its second loss.")
    if plan.reset_final:
        yield _("If the unbeaten pair loses the final, a second final is played.")
    else:
        yield _("The winners of the two brackets play a single final.")


def _seeding(plan: StagePlan, number: int) -> Iterator[str]:
    if number > 1:
        yield _("The pairs are seeded by how they finished the stage before.")
    elif plan.seeding is Seeding.ENTRY:
        yield _("The pairs are seeded in their order of entry.")
    elif plan.separate_clubs and (plan.kind is not StageKind.GROUPS or plan.groups > 1):
        yield _("The draw is by lot, and keeps pairs of one club apart as far as it can.")
    else:
        yield _("The draw is by lot.")


def _going_on(plan: StagePlan, following: StagePlan) -> Iterator[str]:
    if following.tiers and not plan.kind.is_bracket:
        yield _("The standings decide which bracket of the next stage each pair goes to.")
        return
    divided = plan.kind is StageKind.GROUPS and plan.groups > 1
    if plan.fill_bracket:
        yield _("The winners go on, with as many of the best losers as will fill the bracket.")
    elif not plan.qualify:
        yield _("All the pairs go on to the next stage.")
    elif divided:
        yield ngettext(
            "From each group, {count} pair goes on to the next stage.",
            "From each group, the first {count} pairs go on to the next stage.",
            plan.qualify,
        ).format(count=plan.qualify)
    else:
        yield ngettext(
            "{count} pair goes on to the next stage.",
            "The best {count} pairs go on to the next stage.",
            plan.qualify,
        ).format(count=plan.qualify)
    if plan.best_next:
        yield ngettext(
            "Of the pairs placed next in their groups, the best {count} goes on too.",
            "Of the pairs placed next in their groups, the best {count} go on too.",
            plan.best_next,
        ).format(count=plan.best_next)


def _own_matches(regulation: Regulation, plan: StagePlan) -> Iterator[str]:
    usual, final = regulation.rules(plan), regulation.rules(plan, final=True)
    general = Rules(regulation.match, needs_winner=usual.needs_winner)
    if changed := _differences(general, usual, regulation):
        yield _("In this stage: {rules}").format(rules=changed)
    if changed := _differences(usual, final, regulation):
        many = plan.final_rounds > 1
        sentence = (
            _("In the last {count} rounds: {rules}") if many else _("In the last round: {rules}")
        )
        yield sentence.format(count=plan.final_rounds, rules=changed)


def _differences(old: Rules, new: Rules, regulation: Regulation) -> str:
    known = describe_match(old, regulation.words)
    changed = [each for each in describe_match(new, regulation.words) if each not in known]
    if old.match.walkover != new.match.walkover:
        score = write_set(new.match.walkover_score)
        changed.append(_("A no-show counts as {score}.").format(score=score))
    return " ".join(changed)
