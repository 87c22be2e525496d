"""What the page for a new event asks of a tournament of pairs, and the demonstration."""

from dataclasses import replace
from pathlib import Path

from sueca_torneio.desk.kinds import PairsDesk, read_snapshot
from sueca_torneio.game.rules import MatchRules, Penalty, RenunciaRules
from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.formats.double_knockout import DoubleKnockout
from sueca_torneio.tournament.formats.groups import Groups
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.formats.rounds import Rounds
from sueca_torneio.tournament.limits import MAX_TABLE
from sueca_torneio.tournament.operations import event, pairs
from sueca_torneio.tournament.regulation.settings import Pace, Regulation
from sueca_torneio.tournament.regulation.stage_plan import StagePlan
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.frame.new_event import EventDetails, NewEventForm
from sueca_torneio.ui.frame.opening import choose_tournament
from sueca_torneio.ui.kit.buttons import checkbox
from sueca_torneio.ui.kit.fields import Choice, Options, number_field
from sueca_torneio.ui.kit.text import ElidedLabel, Style, label, paragraph
from sueca_torneio.views.regulation.presets import Preset, presets
from sueca_torneio.views.regulation.rules_text import scoring_in_one_line


class NewTournament(NewEventForm):
    """Asks for a tournament's rules: its own, a preset's, or an earlier one's."""

    def __init__(self) -> None:
        super().__init__(_("Tournament of pairs"), _("Create the tournament"))
        self._earlier: Snapshot | None = None
        own: list[tuple[Preset | None, str]] = [(None, _("As chosen below"))]
        self.preset = self.add(
            _("Regulation"), Choice(own + [(each, each.title) for each in presets()])
        )
        self._about_preset = self.add("", paragraph(style=Style.MUTED))
        self.length = self.add(_("Length of a match"), Options(_lengths(), MatchRules()))
        self.penalty = Choice(
            [
                (Penalty.ADD, _("added to the rivals")),
                (Penalty.SUBTRACT, _("subtracted from the offenders")),
            ]
        )
        self.penalty.setAccessibleName(_("Renúncia penalty"))
        self.amount = self.add(
            _("Renúncia"), number_field(4, 0, 99), label(_("marks")), self.penalty
        )
        accused = label(_("marks for the pair that was accused"))
        self.false_claim = self.add(_("False claim"), number_field(0, 0, 99), accused)
        self.format = self.add(_("Format"), Choice(_formats()))
        self.tables = self.add(
            _("Tables"), number_field(0, 0, MAX_TABLE, least_means=_("as many as needed"))
        )
        days = [
            (Pace.FLOW, _("In one day")),
            (Pace.ROUNDS, _("Round by round, or over several days")),
        ]
        self.pace = self.add(_("It is played"), Options(days, Pace.FLOW))
        self._about_pace = self.add("", paragraph(style=Style.MUTED))
        self._source = self.add(_("Regulation"), ElidedLabel(style=Style.STRONG))
        self.with_pairs = self.add("", checkbox(_("Enter that tournament's pairs too")))
        self.extras.append((_("Start from an earlier tournament…"), self._choose_earlier))
        self.preset.changed.connect(self._follow_preset)
        self.pace.changed.connect(self._show_rows)
        self._show_rows()

    def start_from(self, path: Path) -> None:
        """Takes the regulation of the tournament in `path`, and any details not yet typed."""
        self._earlier = read_snapshot(path)
        earlier = self._earlier.event
        self.suggested.emit(EventDetails(earlier.name, None, earlier.place, earlier.organiser))
        self.tables.setValue(earlier.regulation.venue.tables)
        self.pace.set_value(earlier.regulation.venue.pace)
        self._source.setText(_("The same as in {name}").format(name=earlier.name))
        self._show_rows()

    def first_change(self, details: EventDetails) -> Change:
        """Returns the change that makes the tournament."""
        first = event.create(details.name, self._regulation(), *details[1:])
        return event.carried_over(first, self._earlier) if self._earlier else first

    def fill(self, desk: PairsDesk) -> None:
        """Enters the earlier tournament's pairs, if they were asked for."""
        if self._earlier and self.with_pairs.isChecked():
            listed = [
                replace(pairs.application_of(self._earlier, pair.id), paid=False, checked_in=False)
                for pair in self._earlier.admitted
            ]
            desk.do(lambda snapshot: pairs.register(snapshot, listed))

    def _regulation(self) -> Regulation:
        renuncia = RenunciaRules(
            self.penalty.value(), self.amount.value(), false_claim=self.false_claim.value()
        )
        chosen = Regulation(
            match=self.length.value(), renuncia=renuncia, stages=self.format.value()
        )
        source = self._earlier or self.preset.value()
        regulation = source.regulation if source else chosen
        venue = replace(regulation.venue, tables=self.tables.value(), pace=self.pace.value())
        return replace(regulation, venue=venue)

    def _follow_preset(self) -> None:
        """Supposes that a ready-made league is played over weeks, and anything else in a day."""
        preset = self.preset.value()
        first = preset.regulation.stages[0] if preset else None
        league = first and first.all_play_all and not first.is_divided
        self.pace.set_value(Pace.ROUNDS if league else Pace.FLOW)
        self._show_rows()

    def _show_rows(self) -> None:
        preset = None if self._earlier else self.preset.value()
        self._about_preset.setText(_about(preset) if preset else "")
        self._about_pace.setText(_about_pace(self.pace.value()))
        self.show_row(self.preset, self._earlier is None)
        self.show_row(self._about_preset, preset is not None)
        for field in (self.length, self.amount, self.false_claim, self.format):
            self.show_row(field, self._earlier is None and preset is None)
        for inherited in (self._source, self.with_pairs):
            self.show_row(inherited, self._earlier is not None)

    def _choose_earlier(self) -> None:
        if path := choose_tournament(self, _("Start from an earlier tournament")):
            self.start_from(path)


def _about(preset: Preset) -> str:
    scoring = scoring_in_one_line(preset.regulation.rules())
    later = _("Any of this can be changed afterwards, on the Tournament screen.")
    return "\n".join((preset.description, scoring, later))


def _about_pace(pace: Pace) -> str:
    if pace is Pace.FLOW:
        return _("Each match starts as soon as its two pairs and a table are free.")
    return _("Each round starts when the whole round before has ended.")


def _lengths() -> list[tuple[MatchRules, str]]:
    to = _("To {target}")
    return [
        *((MatchRules(target=target), to.format(target=target)) for target in (4, 8, 10, 15)),
        (MatchRules(target=4, sets_to_win=2), _("Best of three, to 4")),
    ]


def _formats() -> list[tuple[tuple[StagePlan, ...], str]]:
    knockout = Knockout(third_place=True)
    return [
        ((knockout,), _("Knockout, with a match for third place")),
        ((Knockout(),), _("Knockout, with no match for third place")),
        ((Groups(),), _("League: everybody meets everybody")),
        ((Groups(legs=2),), _("League, there and back")),
        (
            (Groups(groups=4, qualify=2), knockout),
            _("Four groups, and then a knockout"),
        ),
        ((Rounds(),), _("Five rounds for all (Swiss)")),
        ((DoubleKnockout(),), _("Double knockout")),
    ]
