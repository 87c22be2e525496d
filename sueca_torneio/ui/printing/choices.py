"""The choices that go with a document. Only those that it has a use for are in sight."""

from PySide6.QtWidgets import QComboBox

from sueca_torneio.language import _, pgettext
from sueca_torneio.reports.print_request import (
    MOST_COPIES,
    PER_PAGE,
    Document,
    PrintRequest,
    Sheets,
    SheetStyle,
)
from sueca_torneio.system.preferences import preferences, remember
from sueca_torneio.tournament.limits import MAX_PAIRS
from sueca_torneio.tournament.records import CONSOLATION
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.ui.kit.fields import Choice, number_field
from sueca_torneio.ui.printing.choice_form import ChoiceForm, short_list
from sueca_torneio.views import names
from sueca_torneio.views.season.calendar import earlier_rounds

_OF_MATCHES_DUE = (Document.ROUND, Document.SCORESHEETS, Document.TABLES)
_OF_ONE_STAGE = (Document.BLANK, Document.RULES_CARD)
_FORMS = (Document.REGISTRATION_FORM, Document.RENUNCIA_FORM)
_LISTS = ("stage", "group", "round", "pair")


def style_choice() -> Choice[SheetStyle]:
    """Makes the list of scoresheet styles, which starts as it was last left."""
    options = (
        (SheetStyle.CROSS, _("Crosses")),
        (SheetStyle.COMB, _("Comb")),
        (SheetStyle.ROWS, _("A row for each hand")),
    )
    made = Choice(options, next((s for s in SheetStyle if s == preferences().sheet_style), None))
    made.changed.connect(lambda: remember(sheet_style=made.value().value))
    return made


def per_page_choice() -> Choice[int]:
    """Makes the list of sheets to a page, which starts as it was last left."""
    made = Choice(((count, str(count)) for count in PER_PAGE), preferences().sheets_per_page)
    made.changed.connect(lambda: remember(sheets_per_page=made.value()))
    return made


class Choices(ChoiceForm[Snapshot, Document, PrintRequest]):
    """The form beside the preview, which turns what is chosen into a `PrintRequest`."""

    def __init__(self) -> None:
        super().__init__()
        self._stage = self.add_option("stage", _("Stage"), short_list())
        self._group = self.add_option("group", _("Group"), short_list())
        self._round = self.add_option("round", _("Round"), short_list())
        self._pair = self.add_option("pair", _("Pair"), short_list())
        number = number_field(0, 0, 999_999, least_means="–")
        self._match = self.add_option("match", _("Only match number"), number)
        self.add_option("sheets", _("Which sheets"), _sheets_choice())
        self._style = self.add_option("style", _("Score kept with"), style_choice())
        self._per_page = self.add_option("per_page", _("Sheets to a page"), per_page_choice())
        self._counts = {
            document: self.add(caption, number_field(0, 0, MAX_PAIRS, least_means=usual))
            for document, caption, usual in (
                (Document.TABLE_NUMBERS, _("Number of tables"), _("As in use")),
                (Document.BLANK_BRACKET, _("Number of pairs"), _("As entered")),
                (Document.DIPLOMAS, _("Down to place"), _("The podium")),
            )
        }
        for count in self._counts.values():
            count.valueChanged.connect(self.changed)
        self._copies = self.add_option("copies", _("Copies"), number_field(1, 1, MOST_COPIES))
        self._in_sight: set[str] = set()
        self._document: Document | None = None

    def offer(self, snapshot: Snapshot, document: Document) -> None:
        """Fits the choices to the document and to the state of play."""
        blocked = self.blockSignals(True)
        if document is not self._document:
            self._start_afresh(document)
        self._offer_parts(snapshot, document)
        if "pair" in document.options:
            pairs = ((pair.id, names.pair_label(snapshot, pair.id)) for pair in snapshot.admitted)
            self._pair.set_options([(None, _("All pairs")), *pairs])
        # A list that has only one thing besides "all" offers no choice.
        needless = {name for name in _LISTS if self.options[name].count() <= 2}
        regulation = snapshot.regulation
        if all(regulation.rules(plan).match.by_points for plan in regulation.stages):
            needless.add("style")
        self._in_sight = set(document.options) - needless
        for name, field in self.options.items():
            self.show_row(field, name in self._in_sight)
        for counted, field in self._counts.items():
            self.show_row(field, counted is document)
        self.blockSignals(blocked)

    def request(self, document: Document) -> PrintRequest:
        """Returns a request for `document`, with the choices that are in sight."""
        chosen = {name: field.value() for name, field in self.options.items()}
        chosen["match"] = self._match.value() or None
        if document in self._counts:
            chosen["count"] = self._counts[document].value() or None
        return PrintRequest(document, **{name: chosen[name] for name in self._in_sight})

    def plain_request(self, document: Document, match: int | None = None) -> PrintRequest:
        """Returns a request for what is due now, or for `match`, on the usual kind of sheet."""
        style, per_page = self._style.value(), self._per_page.value()
        return PrintRequest(document, match=match, style=style, per_page=per_page)

    def _start_afresh(self, document: Document) -> None:
        self._document = document
        for name in (*_LISTS, "sheets"):
            self.options[name].set_value(None)
        self._match.setValue(0)
        one_page = {Document.BLANK: self._per_page.value()} | dict.fromkeys(_FORMS, 2)
        self._copies.setValue(one_page.get(document, 1))

    def _offer_parts(self, snapshot: Snapshot, document: Document) -> None:
        due, single = document in _OF_MATCHES_DUE, document in _OF_ONE_STAGE
        count = len(snapshot.regulation.stages if single else snapshot.stages)
        numbers = [*range(1, count + 1), *([CONSOLATION] if snapshot.consolation else [])]
        stages = ((n, names.stage_title(snapshot, n)) for n in numbers)
        usual = _("The one in play") if due or single else _("All stages")
        self._stage.set_options([(None, usual), *stages])
        groups: list[tuple[int, str]] = []
        rounds: list[tuple[int, str]] = []
        number = self._stage.value() or (count if due or count == 1 else None)
        if number and not single:
            stage = snapshot.stage(number)
            self.set_caption(self._round, names.round_heading([stage]))
            groups = [(group, names.group_title(stage, group)) for group in stage.groups]
            rounds = [(each, names.round_title(stage, each)) for each in stage.by_round]
            if document is Document.STANDINGS:
                rounds = earlier_rounds(stage)
        self._group.set_options([(None, _("All groups")), *groups])
        whole = (
            _("As they are now") if document is Document.STANDINGS else pgettext("rounds", "All")
        )
        self._round.set_options([(None, _("To be played now") if due else whole), *rounds])


def _sheets_choice() -> Choice[Sheets | None]:
    options = (
        (None, _("All of them")),
        (Sheets.NEW, _("Not yet printed")),
        (Sheets.AHEAD, _("Ahead, with no table")),
    )
    made: Choice[Sheets | None] = Choice(options)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made
