"""The list of pairs, and what the desk should know about it. It shows no contacts."""

from collections.abc import Collection, Sequence

from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.operations.pairs import namesakes
from sueca_torneio.tournament.pair import Pair
from sueca_torneio.tournament.records import Admission
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.data_table import Align, Column, DataTable, Row
from sueca_torneio.views.heats import with_origins
from sueca_torneio.views.names import numbered_title, pair_status
from sueca_torneio.views.regulation.words import club_heading

_MOST_NAMED = 12


def pair_list(snapshot: Snapshot) -> DataTable:
    """Lays out every pair, with its players, club and status."""
    columns = (
        Column(_("No."), Align.RIGHT),
        Column(_("Pair"), grows=True),
        Column(_("Players"), grows=True),
        Column(club_heading(snapshot.regulation.words)),
        Column(_("Status")),
    )
    rows = tuple(
        Row((pair.id, pair.name, pair.players, pair.club, status), pair.id, muted=bool(status))
        for pair in snapshot.pairs.values()
        for status in [pair_status(snapshot, pair)]
    )
    return with_origins(snapshot, DataTable(_("Pairs"), columns, rows))


def registration_warnings(snapshot: Snapshot, new: Collection[int]) -> list[str]:
    """Warns of namesakes among the `new` pairs, and of any that have to wait."""
    twice = _("{player} is in pairs {pairs}; check that they are different people.")
    warnings = [
        twice.format(player=name, pairs=listing(numbers))
        for name, numbers in namesakes(snapshot.pairs.values())
        if any(number in new for number in numbers)
    ]
    waiting = sum(snapshot.pairs[number].admission is Admission.WAITING for number in new)
    if waiting and 0 < snapshot.registration.cap <= len(snapshot.playing):
        sentence = ngettext(
            "The tournament is full: {count} pair went on the waiting list.",
            "The tournament is full: {count} pairs went on the waiting list.",
            waiting,
        )
        warnings.append(sentence.format(count=waiting))
    return warnings


def known_already(count: int) -> str:
    """Says how many pairs of an imported list were entered before."""
    return ngettext(
        "{count} pair of the list was already entered, and is not entered again.",
        "{count} pairs of the list were already entered, and are not entered again.",
        count,
    ).format(count=count)


def not_checked_in(pairs: Sequence[Pair]) -> str:
    """Says which pairs have not checked in, naming the first few."""
    named = [numbered_title(pair) for pair in pairs[:_MOST_NAMED]]
    return ngettext(
        "{count} pair has not checked in: {pairs}.",
        "{count} pairs have not checked in: {pairs}.",
        len(pairs),
    ).format(count=len(pairs), pairs=", ".join([*named, "…"][: len(pairs)]))
