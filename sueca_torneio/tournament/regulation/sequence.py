"""A regulation's stages in sequence: how many pairs reach each, and whether they can be played."""

from collections.abc import Iterator, Sequence

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.limits import MAX_MATCHES
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.stage_plan import StagePlan


def stages_as_played(
    stages: Sequence[StagePlan], pairs: int, first_stage: int = 1
) -> Iterator[tuple[int, StagePlan, int]]:
    """Yields each stage's number, its plan as it is played, and the pairs that it chooses from."""
    for number in range(first_stage, len(stages) + 1):
        following = stages[number] if number < len(stages) else None
        plan = stages[number - 1].as_played(following)
        yield number, plan, pairs
        if not (following and following.tiers):
            pairs = plan.qualifiers(pairs)


def fitted_plan(regulation: Regulation, number: int, pairs: int) -> StagePlan:
    """Returns the plan of stage `number` as `pairs` will play it."""
    return next(stages_as_played(regulation.stages, pairs, number))[1].fitted(pairs)


def check_sequence(stages: Sequence[StagePlan]) -> None:
    """Refuses stages that no number of pairs could play."""
    for number, plan in enumerate(stages, 1):
        if plan.tiers and not (plan.can_have_tiers and 1 < number == len(stages)):
            sentence = _(
                "Stage {stage} cannot have parallel brackets (tiers): they belong in a knockout "
                "that is the last stage and comes after another."
            )
            raise Refusal(sentence.format(stage=number))
        if not all(tier.pairs for tier in plan.tiers):
            sentence = _(
                "Stage {stage} has a parallel bracket (tiers) with no size: give each its pairs."
            )
            raise Refusal(sentence.format(stage=number))
        if objection := plan.objection(number):
            raise Refusal(objection)


def first_drawback(regulation: Regulation, pairs: int) -> str:
    """Says why a plan that `pairs` can play makes little sense; empty if it makes sense."""
    for number, plan, field in stages_as_played(regulation.stages, pairs):
        if drawback := plan.drawback(field):
            sentence = _("Stage {stage} makes little sense with {pairs} pairs: {drawback}.")
            return sentence.format(stage=number, pairs=field, drawback=drawback)
    return ""


def check_plan(regulation: Regulation, pairs: int, first_stage: int = 1) -> None:
    """Refuses a plan that cannot be played from `first_stage` on, if `pairs` enter that stage."""
    check_sequence(regulation.stages)
    if pairs < 2:
        raise Refusal(_("A draw needs at least 2 pairs: enter more pairs first."))
    matches = 0
    for number, plan, field in stages_as_played(regulation.stages, pairs, first_stage):
        if field < 2:
            sentence = _(
                "Only one pair would reach stage {stage}: "
                "let at least 2 go on from the stage before."
            )
            raise Refusal(sentence.format(stage=number))
        for asked, most, objection in plan.limits(field):
            if asked > most:
                objection = objection.format(asked=asked, most=most)
                sentence = _("Stage {stage} cannot be played with {pairs} pairs: {objection}.")
                raise Refusal(sentence.format(stage=number, pairs=field, objection=objection))
        matches += sum(plan.matches_by_round(field))
    if matches > MAX_MATCHES:
        sentence = _(
            "This plan has {matches} matches, and a tournament holds up to {most}: "
            "use smaller groups or fewer rounds."
        )
        raise Refusal(sentence.format(matches=matches, most=MAX_MATCHES))
