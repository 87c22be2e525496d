"""What is said of heats: who qualified from one, and where a final's pairs came from."""

from collections.abc import Iterable
from dataclasses import replace

from sueca_torneio.language import _, ngettext, pgettext
from sueca_torneio.ledger.results import EventResult, Finisher
from sueca_torneio.tournament.heats import Origin, known_heat, origins
from sueca_torneio.tournament.result import places_onward, qualified_onward
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Column, DataTable
from sueca_torneio.views.names import pair_label, place_label


def with_qualifiers(snapshot: Snapshot, ranking: DataTable) -> DataTable:
    """Marks in a heat's final ranking who goes on to another event, and draws their line."""
    count, qualified = places_onward(snapshot), qualified_onward(snapshot)
    if not count:
        return ranking
    through = pgettext("a pair", "Through")
    last = next((row.key for row in reversed(ranking.rows) if row.key in qualified), None)
    rows = tuple(
        replace(
            row,
            cells=(*row.cells, through if row.key in qualified else ""),
            line_below=row.key == last,
        )
        for row in ranking.rows
    )
    notes = [qualifying_sentence(count)]
    if len(qualified) < count < len(rows):
        notes.append(_("The pairs just below the line are level for the places that are left."))
    columns = *ranking.columns, Column(_("Qualifying"))
    return replace(ranking, columns=columns, rows=rows, notes=(*ranking.notes, *notes))


def qualifying_sentence(count: int) -> str:
    """Says how many pairs go on to another event."""
    sentence = ngettext(
        "{count} pair qualifies for the next tournament.",
        "{count} pairs qualify for the next tournament.",
        count,
    )
    return sentence.format(count=count)


def with_origins(snapshot: Snapshot, pairs: DataTable) -> DataTable:
    """Adds to a final's list of pairs a column with the heat and the place that each came from."""
    came = {int(pair): _origin(origin) for pair, origin in origins(snapshot.ledger).items()}
    if came.keys().isdisjoint(snapshot.pairs):
        return pairs
    rows = (replace(row, cells=(*row.cells, came.get(row.key or 0, ""))) for row in pairs.rows)
    columns = *pairs.columns, Column(_("Comes from"), grows=True)
    return replace(pairs, columns=columns, rows=tuple(rows))


def no_longer_qualified(
    snapshot: Snapshot, identity: str, result: EventResult, coming: Iterable[Finisher]
) -> list[str]:
    """Warns of each pair that came from a heat since corrected, and is not among those `coming`."""
    known, numbers = known_heat(snapshot.ledger, identity, result), {each.number for each in coming}
    if not known or known.result == result:
        return []
    sentence = _("{pair} no longer qualifies from {heat}; it stays entered until you remove it.")
    return [
        sentence.format(pair=pair_label(snapshot, pair), heat=result.name)
        for pair, (heat, qualifier) in origins(snapshot.ledger).items()
        if heat == known and pair in snapshot.pairs and qualifier.number not in numbers
    ]


def _origin(origin: Origin) -> str:
    heat = origin.heat.result.name
    return f"{place_label(origin.place)} · {heat}" if origin.place else heat
