"""Why one pair is above another, in a sentence with the numbers."""

from sueca_torneio.language import _
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.standings.outcome import Decider, Reason, Standing
from sueca_torneio.views.results.measures import measure_phrase


def why(snapshot: Snapshot, stage: int, one: int, other: int) -> str:
    """Returns the sentence that says what parts two pairs of one group, given in either order."""
    lines = [
        line
        for group in snapshot.outcome(stage).standings.values()
        for line in group
        if line.pair in (one, other)
    ]
    above, below = lines
    titles = {"above": snapshot.pairs[above.pair].title, "below": snapshot.pairs[below.pair].title}
    for upper, lower in zip(above.reasons, below.reasons, strict=False):
        if upper != lower:
            cause = _cause(snapshot, stage, above, upper, lower)
            return _("Why {above} is above {below}: {cause}.").format(cause=cause, **titles)
    return _("{above} and {below} are level on every measure, and share the place.").format(
        **titles
    )


def against_neighbour(snapshot: Snapshot, stage: int, pair: int) -> str:
    """Returns what parts a pair from the one above it; the first, from the second."""
    for group in snapshot.outcome(stage).standings.values():
        pairs = [line.pair for line in group]
        if pair in pairs and len(pairs) > 1:
            index = next(index for index, each in enumerate(pairs) if each == pair)
            return why(snapshot, stage, pair, pairs[index - 1 if index else 1])
    return ""


def _cause(snapshot: Snapshot, stage: int, above: Standing, upper: Reason, lower: Reason) -> str:
    regulation, plan = snapshot.regulation, snapshot.stage(stage).plan
    if upper.decider is Decider.WITHDRAWAL:
        return _("a pair that has left the tournament is listed last")
    if upper.criterion is None:
        seed = snapshot.stage(stage).layout.draws[0].seed
        return {
            Decider.PLAY_OFF: _("level on every measure, and the play-off decided"),
            Decider.ORGANISERS_LOT: _("level on every measure, and the organiser drew lots"),
            Decider.LOT: _("level on every measure, and the lot decided (seed {seed})"),
        }[upper.decider].format(seed=seed)
    decisive = _("{measure}, {upper} against {lower}").format(
        measure=measure_phrase(upper.criterion, regulation, plan),
        upper=upper.value,
        lower=lower.value,
    )
    if upper.criterion.tied and upper.among > 2:
        decisive = _("{cause}, among the pairs that were level").format(cause=decisive)
    order = regulation.standings.order
    level = [
        f"{measure_phrase(criterion, regulation, plan)} ({above.totals.value(criterion.measure)})"
        for criterion in order[: order.index(upper.criterion)]
        if not criterion.tied
    ]
    if not level:
        return decisive
    return _("level on {measures}; then {cause}").format(measures=listing(level), cause=decisive)
