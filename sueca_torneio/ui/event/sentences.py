"""Some sections of the regulation, in words."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.ui.kit.layout import column, refill
from sueca_torneio.ui.kit.text import Style, paragraph
from sueca_torneio.views.names import kind_title
from sueca_torneio.views.regulation import full_text as text
from sueca_torneio.views.regulation.full_text import Section
from sueca_torneio.views.regulation.stages_text import general_rules


class Sentences(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: Sequence[Section] = ()
        self._column = column(gap=12)
        self.setLayout(self._column)

    def say(self, sections: Sequence[Section]) -> None:
        if sections != self._shown:
            self._shown = sections
            blocks = (
                column(paragraph(title, Style.STRONG), paragraph(" ".join(sentences)), gap=3)
                for title, sentences in sections
                if sentences
            )
            refill(self._column, *blocks)


def of_format(regulation: Regulation) -> list[Section]:
    return [
        Section(
            _("Stage {stage}: {kind}").format(stage=number, kind=kind_title(plan)),
            text.describe_stage(regulation, number),
        )
        for number, plan in enumerate(regulation.stages, 1)
    ]


def of_match(regulation: Regulation) -> list[Section]:
    sentences = text.describe_match(general_rules(regulation), regulation.words)
    return [Section(_("Scoring a match"), sentences)]


def of_penalties(regulation: Regulation) -> list[Section]:
    rules, words = general_rules(regulation), regulation.words
    return [
        Section(_("Renúncia"), text.describe_renuncia(rules, words)),
        Section(_("Conduct at the table"), text.describe_conduct(rules, words)),
    ]


def of_standings(regulation: Regulation) -> list[Section]:
    if not regulation.has_standings:
        unused = _("A knockout has no table of standings, so these settings are not used.")
        return [Section(_("Standings"), [unused])]
    return [Section(_("Standings"), text.describe_standings(regulation))]


def of_hall(regulation: Regulation) -> list[Section]:
    return [
        Section(_("Punctuality and absences"), text.describe_venue(regulation)),
        Section(_("The cards and the deal"), text.describe_cards(general_rules(regulation))),
    ]


def of_words(regulation: Regulation) -> list[Section]:
    where = _("Your town's own words go on scoresheets and at the heads of columns.")
    return [Section(_("Local words"), [where, *text.describe_words(regulation.words)])]


def in_brief(regulation: Regulation) -> list[Section]:
    """What players ask about."""
    standings = of_standings(regulation) if regulation.has_standings else []
    return [*of_format(regulation), *of_match(regulation), of_penalties(regulation)[0], *standings]
