"""Making the event, and changing its regulation. For its details and prizes, see `shared`."""

import datetime as dt
from dataclasses import replace

from sueca_torneio.individuals.records import OwnSettings
from sueca_torneio.individuals.regulation import IndividualsRegulation
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.individuals.toml_file import check_regulation
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, update
from sueca_torneio.tournament.operations import event as pairs_event
from sueca_torneio.tournament.operations.checks import long_text
from sueca_torneio.tournament.records import ONLY


def create(
    name: str,
    regulation: IndividualsRegulation,
    date: dt.date | None = None,
    place: str = "",
    organiser: str = "",
) -> Change:
    """Makes the first change of an event, the only one that needs no snapshot."""
    regulation = check_regulation(regulation)
    first = pairs_event.create(name, regulation.shared, date, place, organiser)
    return replace(first, edits=(*first.edits, add(_own(regulation))))


def set_regulation(snapshot: IndividualsSnapshot, regulation: IndividualsRegulation) -> Change:
    """Replaces the regulation, and so scores every match afresh.

    Refuses another game once a round is drawn, fewer rounds than are drawn, and other rounds or no
    final once the final is drawn.
    """
    regulation = check_regulation(regulation)
    old, new, drawn = snapshot.programme, regulation.individuals, len(snapshot.rounds)
    if drawn and new.game is not old.game:
        raise Refusal(_("A round is already drawn; take its draw back before changing the game."))
    if snapshot.final and (new.rounds != old.rounds or not new.final):
        raise Refusal(_("The final is drawn; take its draw back before changing the rounds."))
    if not snapshot.final and new.rounds < drawn:
        sentence = _("Round {round} is already drawn; take its draw back, or keep that many.")
        raise Refusal(sentence.format(round=drawn))
    edits = (
        update(snapshot.event, regulation=regulation.shared),
        Edit(_own(snapshot.regulation), _own(regulation)),
    )
    return Change(Action.SET_REGULATION, edits)


def end_rounds(snapshot: IndividualsSnapshot, reason: str = "") -> Change:
    """Makes the last round that is drawn the last to be played. A final is still played."""
    drawn, programme = len(snapshot.rounds), snapshot.programme
    if not 0 < drawn < programme.rounds:
        raise Refusal(_("The rounds can be ended early only between the first and the last."))
    fewer = replace(programme, rounds=drawn, drop_worst=min(programme.drop_worst, drawn - 1))
    change = set_regulation(snapshot, replace(snapshot.regulation, individuals=fewer))
    return replace(change, reason=long_text(reason))


def with_preset(now: IndividualsRegulation, preset: IndividualsRegulation) -> IndividualsRegulation:
    """Returns `preset` with what is not a preset's to change: the tables and the local words."""
    return replace(preset, shared=pairs_event.with_preset(now.shared, preset.shared))


def _own(regulation: IndividualsRegulation) -> OwnSettings:
    return OwnSettings(ONLY, regulation.individuals, regulation.italiana)
