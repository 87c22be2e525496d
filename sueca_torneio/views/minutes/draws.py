"""Each published draw, with how it was really made."""

from collections.abc import Iterable, Iterator, Sequence

from sueca_torneio.language import _, ngettext
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.tournament.records import Draw, DrawMethod
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names
from sueca_torneio.views.draw_method import Basis, basis_of
from sueca_torneio.views.minutes.phrases import Phrases


def describe_draws(snapshot: Snapshot, history: Iterable[HistoryLine]) -> Iterator[str]:
    """Yields a paragraph for each draw that stands. The `history` knows who was swapped by hand."""
    swaps = {
        edit.after.id: line.facts.get("swaps", ())
        for line in history
        if line.action is Action.DRAW
        for edit in line.edits
        if isinstance(edit.after, Draw)
    }
    for stage in snapshot.all_stages:
        for draw in stage.layout.draws:
            told = [*_how(snapshot, draw), *_by_hand(snapshot, draw, swaps.get(draw.id, ()))]
            if stage is snapshot.consolation:
                pairs = Phrases(snapshot).pairs(sorted(stage.pairs))
                told.append(_("It is played by pairs that were out: {pairs}.").format(pairs=pairs))
            elif draw.round == 1:
                told += _newcomers(snapshot, stage)
            yield f"{_title(snapshot, stage, draw)} — {' '.join(told)}"


def _title(snapshot: Snapshot, stage: Stage, draw: Draw) -> str:
    rounds = {state.match.round for state in stage.states if state.match.draw == draw.id}
    one_of_several = len(rounds) == 1 < stage.layout.rounds
    if one_of_several or draw.round > 1:
        title = names.round_title(stage, draw.round)
        return names.dotted(names.stage_title(snapshot, stage.number), title)
    return names.stage_title(snapshot, stage.number)


def _how(snapshot: Snapshot, draw: Draw) -> Iterator[str]:
    basis = basis_of(snapshot, draw)
    yield {
        Basis.LOT: _("The program drew the pairs by lot, with seed {seed}."),
        Basis.SEEDED: _(
            "The program drew the pairs by lot, with seed {seed}, keeping the seeded ones apart."
        ),
        Basis.ENTRY: _("The pairs were placed in their order of entry, with no lot."),
        Basis.STANDINGS: _("The pairs were placed by the standings of the stage before."),
        Basis.SWISS: _(
            "The pairs were matched by the standings (Swiss system). "
            "The lot, with seed {seed}, only chose among equals."
        ),
        Basis.HAT: _("The draw was made by hand, with papers, and typed into the program."),
    }[basis].format(seed=draw.seed)
    if basis is Basis.STANDINGS:
        if any(len(level) > 1 for level in snapshot.outcome(draw.stage - 1).going_on):
            yield _("The lot, with seed {seed}, ordered those that were level.").format(
                seed=draw.seed
            )
    elif basis is Basis.SEEDED and draw.stage == 1:
        ranked = sorted((pair.seed, pair.id) for pair in snapshot.admitted if pair.seed)
        if ranked:
            seeded = Phrases(snapshot).pairs(number for _rank, number in ranked)
            yield _("Seeded: {pairs}.").format(pairs=seeded)


def _by_hand(snapshot: Snapshot, draw: Draw, swaps: Sequence[Sequence[int]]) -> Iterator[str]:
    sentence = _("Before it was published, pairs {pairs} were swapped by hand.")
    yield from (sentence.format(pairs=Phrases(snapshot).pairs(swap)) for swap in swaps)
    if draw.method is DrawMethod.CHANGED and not swaps:
        yield _("It was changed by hand before it was published.")


def _newcomers(snapshot: Snapshot, stage: Stage) -> Iterator[str]:
    """Names the pairs that came after the draw, and the losers that were recalled to fill it."""
    say = Phrases(snapshot)
    if late := [entrant.pair for entrant in stage.layout.entrants if entrant.late]:
        yield ngettext(
            "Pair {pairs} entered after the draw.",
            "Pairs {pairs} entered after the draw.",
            len(late),
        ).format(pairs=say.pairs(late))
    earlier = snapshot.stages[stage.number - 2]
    if stage.number > 1 and earlier.plan.recalls_losers:
        losers = {state.loser for state in earlier.matches}
        if recalled := [each.pair for each in stage.layout.entrants if each.pair in losers]:
            yield ngettext(
                "Pair {pairs} was recalled, as the best loser.",
                "Pairs {pairs} were recalled, as the best losers.",
                len(recalled),
            ).format(pairs=say.pairs(recalled))
