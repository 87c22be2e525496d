"""A draw as data tables: who goes into it, and the groups that came out of it."""

from itertools import zip_longest

from sueca_torneio.language import _
from sueca_torneio.tournament.draw.draft import Place
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Align, Column, DataTable, Row

_MOST_COLUMNS = 6


def qualifiers_table(snapshot: Snapshot) -> DataTable:
    """Lists who goes on from the last stage drawn, in the order of seeding."""
    stage = snapshot.stages[-1]
    outcome, following = snapshot.outcome(stage.number), snapshot.regulation.stages[stage.number]
    origins = {
        line.pair: names.dotted(names.group_title(stage, group), names.place_label(line.place))
        for group, lines in outcome.standings.items()
        for line in lines
    }
    going_on = [pair for level in outcome.going_on for pair in level]
    tiers = [
        tier.name
        for tier, size in zip(following.tiers, following.tier_sizes(len(going_on)), strict=True)
        for _place in range(size)
    ]
    columns = (
        Column(_("No."), Align.RIGHT),
        Column(_("Pair"), grows=True),
        Column(_("Came"), grows=True),
        *([Column(_("Bracket"))] if tiers else []),
    )
    rows = tuple(
        Row(
            (pair, snapshot.pairs[pair].title, origins.get(pair, ""), *tiers[index : index + 1]),
            pair,
        )
        for index, pair in enumerate(going_on)
    )
    return DataTable(_("Pairs that go on"), columns, rows)


def groups_table(snapshot: Snapshot, stage: Stage) -> DataTable:
    """Lists the groups' pairs, with a column for each group or, if there are many, a row."""
    titles = [names.group_title(stage, group) for group in stage.groups]
    members = [[names.pair_label(snapshot, pair) for pair in own] for own in stage.groups.values()]
    places = list(zip_longest(*members, fillvalue=""))
    if len(titles) <= _MOST_COLUMNS:
        columns = tuple(Column(title, grows=True) for title in titles)
        return DataTable(_("Groups"), columns, tuple(map(Row, places)))
    columns = (Column(""), *(Column(str(n), grows=True) for n in range(1, len(places) + 1)))
    return DataTable(_("Groups"), columns, tuple(map(Row, zip(titles, *places, strict=True))))


def place_title(stage: Stage, place: Place) -> str:
    """Returns the name of the place that a paper from the hat goes to."""
    match = place.match
    if match is None:
        return names.group_title(stage, place.group) or names.kind_title(stage.plan)
    rests = None in (match.first, match.second)
    own = names.bye_word(stage.plan.needs_winner) if rests else names.match_label(match.id)
    return names.dotted(names.group_title(stage, place.group), own)
