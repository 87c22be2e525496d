"""A championship as a kind of event. Nothing follows from a change, and only the desk writes."""

import datetime as dt
from collections.abc import Sequence

from sueca_torneio.championship.records import Subject
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.language import N_
from sueca_torneio.ledger.changes import Edit
from sueca_torneio.ledger.kind import EventKind


def _verify(snapshot: ChampionshipSnapshot) -> None:
    for subject in Subject:
        snapshot.ranking(subject)


def _advance(
    before: ChampionshipSnapshot, edits: Sequence[Edit], _now: dt.datetime
) -> tuple[ChampionshipSnapshot, tuple[Edit, ...]]:
    return ChampionshipSnapshot(before.ledger.apply(edits)), ()


CHAMPIONSHIP = EventKind(
    "championship",
    ChampionshipSnapshot,
    _verify,
    _advance,
    builds_on=lambda _later, _earlier: False,
    outlives_undo=lambda _snapshot, _reverse, _earlier: False,
    title=N_("a championship"),
)
