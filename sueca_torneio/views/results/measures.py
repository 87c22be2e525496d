"""What each measure of the standings is called: its label, its column head and its help."""

from typing import NamedTuple

from sueca_torneio.language import _, ngettext, pgettext
from sueca_torneio.tournament.regulation.settings import Criterion, Measure, Regulation
from sueca_torneio.tournament.regulation.stage_plan import StagePlan
from sueca_torneio.views.regulation.words import capitalised, local_words, score_word

_LONGEST_HEAD = 6


class MeasureText(NamedTuple):
    """What a measure is called in full and at the head of a column, and what it means."""

    label: str
    head: str
    help: str

    def amount(self, value: int) -> str:
        """Returns a figure with its unit, such as "1 pt" or "3 W"."""
        figure = str(value).replace("-", "−")
        if self.head == pgettext("measure head", "Pts"):
            return ngettext("{count} pt", "{count} pts", abs(value)).format(count=figure)
        return f"{figure} {self.head}"


def describe_measure(
    criterion: Criterion, regulation: Regulation, plan: StagePlan | None = None
) -> MeasureText:
    """Returns a measure's texts, in the local words and as the stage is scored."""
    score = score_word(regulation.rules(plan).match, regulation.words)
    sets = local_words(regulation.words).sets
    label, head, explanation = _texts(criterion.measure)
    label = label.format(score=score, sets=sets)
    head = capitalised(head.format(score=_short(score), sets=_short(sets)))
    explanation = capitalised(explanation.format(score=score, sets=sets))
    if criterion.tied:
        label = pgettext("measure", "head-to-head ({measure})").format(measure=label)
        head = pgettext("measure head", "H2H {head}").format(head=head)
        explanation += " " + _(
            "Only the matches among the level pairs count, and only if they have all met."
        )
    return MeasureText(capitalised(label), head, explanation)


def first_measure(regulation: Regulation, plan: StagePlan) -> MeasureText:
    """Returns the texts of the measure that ranks a stage's pairs before any other."""
    return describe_measure(regulation.standings.order[0], regulation, plan)


def measure_phrase(
    criterion: Criterion, regulation: Regulation, plan: StagePlan | None = None
) -> str:
    """Returns a measure's label as it stands in the middle of a sentence."""
    label = describe_measure(criterion, regulation, plan).label
    is_a_name = criterion == Criterion(Measure.BUCHHOLZ)
    return label if is_a_name else label[0].lower() + label[1:]


def _short(word: str) -> str:
    return word if len(word) <= _LONGEST_HEAD else word[:4] + "."


def _texts(measure: Measure) -> tuple[str, str, str]:
    return {
        Measure.LEAGUE_POINTS: (
            pgettext("measure", "league points"),
            pgettext("measure head", "Pts"),
            _("The points given for each win, draw, loss and no-show, added up."),
        ),
        Measure.WINS: (
            pgettext("measure", "wins"),
            pgettext("measure head", "W"),
            _("How many times the pair won, walkovers included."),
        ),
        Measure.SETS_FOR: (
            pgettext("measure", "{sets} for"),
            "{sets} +",
            _("The total of {sets} in the pair's favour. More is better."),
        ),
        Measure.SETS_AGAINST: (
            pgettext("measure", "{sets} against"),
            "{sets} −",
            _("The total of {sets} in its opponents' favour. Less is better."),
        ),
        Measure.SETS_DIFF: (
            pgettext("measure", "difference in {sets}"),
            "{sets} ±",
            _("{sets} for, less {sets} against."),
        ),
        Measure.SCORE_FOR: (
            pgettext("measure", "{score} for"),
            "{score} +",
            _("The total of {score} in the pair's favour. More is better."),
        ),
        Measure.SCORE_AGAINST: (
            pgettext("measure", "{score} against"),
            "{score} −",
            _("The total of {score} in its opponents' favour. Less is better."),
        ),
        Measure.SCORE_DIFF: (
            pgettext("measure", "difference in {score}"),
            "{score} ±",
            _("{score} for, less {score} against."),
        ),
        Measure.BEST_MATCH: (
            pgettext("measure", "best result"),
            pgettext("measure head", "Best"),
            _("The most {score} that the pair made in one match."),
        ),
        Measure.BUCHHOLZ: (
            "Buchholz",
            "Buch.",
            _("The league points of the opponents met, added up. A bye adds nothing."),
        ),
    }[measure]
