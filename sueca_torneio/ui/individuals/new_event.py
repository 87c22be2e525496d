"""What the page for a new event asks of an event for individuals."""

from dataclasses import replace

from sueca_torneio.individuals.operations import event
from sueca_torneio.individuals.regulation import MAX_ROUNDS, Game
from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ui.frame.new_event import EventDetails, NewEventForm
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.fields import Options, number_field
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.views.individuals.presets import presets

_MOST = 99


class NewIndividuals(NewEventForm):
    """Asks for the game, the rounds and their length."""

    def __init__(self) -> None:
        super().__init__(_("Event for individuals"), _("Create the tournament"))
        self.preset = self.add(_("Game"), Options((each, each.title) for each in presets()))
        self._about = self.add("", paragraph(style=Style.MUTED))
        self.rounds = self.add(_("Number of rounds"), number_field(1, 1, MAX_ROUNDS))
        self.hands = self.add(_("Hands at each table"), number_field(1, 1, _MOST))
        self.target = self.add(_("Marks to win a set"), number_field(1, 1, _MOST))
        self.final = self.add("", checkbox(_("The best play a final table")))
        self.preset.changed.connect(self._follow_preset)
        self._follow_preset()

    def first_change(self, details: EventDetails) -> Change:
        """Returns the change that makes the event."""
        preset = self.preset.value().regulation
        rounds, final = self.rounds.value(), self.final.isChecked()
        match = replace(preset.shared.match, target=self.target.value())
        regulation = replace(
            preset,
            individuals=replace(preset.individuals, rounds=rounds, final=final),
            italiana=replace(preset.italiana, hands=self.hands.value()),
            shared=replace(preset.shared, match=match),
        )
        return event.create(details.name, regulation, *details[1:])

    def _follow_preset(self) -> None:
        preset = self.preset.value()
        regulation = preset.regulation
        later = _("Any of this can be changed afterwards, on the Tournament screen.")
        self._about.setText(f"{preset.description}\n{later}")
        self.rounds.setValue(regulation.individuals.rounds)
        self.hands.setValue(regulation.italiana.hands)
        self.target.setValue(regulation.shared.match.target)
        self.show_row(self.hands, regulation.individuals.game is Game.ITALIANA)
        self.show_row(self.target, regulation.individuals.game is Game.PARTNERS)
