"""Moving a match of either game. Tables are closed and reopened as for pairs: see `shared`."""

from sueca_torneio.individuals.operations.shared import as_for_pairs
from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, update
from sueca_torneio.tournament.operations import tables as pairs_tables
from sueca_torneio.tournament.operations.checks import table_number
from sueca_torneio.tournament.table_allocation import closed_tables


def move(snapshot: IndividualsSnapshot, match: int, table: int) -> Change:
    """Moves a match to a table. If another match is there, the two change places.

    Refuses a finished match, a closed table, and sending a match that has begun to the queue.
    """
    sitting = snapshot.match(match)
    if sitting.finished:
        sentence = _("Match {match} is finished, so it cannot be moved.")
        raise Refusal(sentence.format(match=match))
    if not isinstance(sitting, ItalianaSitting):
        return as_for_pairs(snapshot, pairs_tables.move, match, table)
    table_number(table, snapshot.regulation.shared.venue.tables)
    if table in closed_tables(snapshot.as_pairs):
        raise Refusal(_("Table {table} is closed; reopen it first.").format(table=table))
    edits = [update(sitting.record, table=table)]
    for other in snapshot.unfinished:
        if other.table == table and other is not sitting:
            if other.begun and not sitting.table:
                sentence = _("A match has begun at table {table}; choose a free table.")
                raise Refusal(sentence.format(table=table))
            edits.append(update(snapshot.italiana_match(other.id).record, table=sitting.table))
    facts = {"match": match, "people": list(sitting.players), "table": table}
    return Change(Action.MOVE, tuple(edits), facts)
