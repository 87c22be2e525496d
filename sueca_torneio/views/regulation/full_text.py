"""The regulation in plain words, made from the settings so that the two cannot disagree."""

from collections.abc import Sequence
from dataclasses import astuple
from enum import Enum, auto
from typing import NamedTuple

from sueca_torneio.language import _
from sueca_torneio.tournament.regulation.settings import Regulation, Words
from sueca_torneio.views.consolation import consolation_name
from sueca_torneio.views.heats import qualifying_sentence
from sueca_torneio.views.names import kind_title, numbered_stage
from sueca_torneio.views.regulation import rules_text, stages_text
from sueca_torneio.views.regulation.words import local_words, usual_words


class Topic(Enum):
    """What a section is about."""

    CARDS = auto()
    MATCH = auto()
    RENUNCIA = auto()
    CONDUCT = auto()
    FORMAT = auto()
    STANDINGS = auto()
    VENUE = auto()


class Section(NamedTuple):
    """A heading of the regulation, and its sentences."""

    title: str
    sentences: list[str]


def describe_topics(regulation: Regulation, *topics: Topic) -> list[Section]:
    """Returns the sections on `topics`, in that order. Standings that no stage uses have none."""
    rules, words = stages_text.general_rules(regulation), regulation.words
    scoring = rules_text.describe_match(rules, words) + describe_words(words)
    ranking = stages_text.describe_standings(regulation) if regulation.has_standings else []
    stages = [
        Section(_stage_heading(regulation, number), stages_text.describe_stage(regulation, number))
        for number in range(1, len(regulation.stages) + 1)
    ]
    if regulation.heat.qualify and not regulation.stages[-1].selects:
        stages[-1].sentences.append(qualifying_sentence(regulation.heat.qualify))
    stages += [Section(consolation_name(regulation), stages_text.describe_consolation(regulation))]
    others = {
        Topic.CARDS: Section(_("The cards and the deal"), rules_text.describe_cards(rules)),
        Topic.MATCH: Section(_("Scoring a match"), scoring),
        Topic.RENUNCIA: Section(_("Renúncia"), rules_text.describe_renuncia(rules, words)),
        Topic.CONDUCT: Section(
            _("Conduct at the table"), rules_text.describe_conduct(rules, words)
        ),
        Topic.STANDINGS: Section(_("Standings"), ranking),
        Topic.VENUE: Section(_("Punctuality and absences"), stages_text.describe_venue(regulation)),
    }
    chosen = (stages if topic is Topic.FORMAT else [others[topic]] for topic in topics)
    return [section for sections in chosen for section in sections if section.sentences]


def describe_regulation(
    regulation: Regulation, clauses: str = "", prizes: Sequence[str] = ()
) -> list[Section]:
    """Returns every section, then the `prizes`, and last the organiser's `clauses`, one a line."""
    return describe_topics(regulation, *Topic) + closing_sections(clauses, prizes)


def closing_sections(clauses: str, prizes: Sequence[str]) -> list[Section]:
    """Returns the sections of the prizes and of the organiser's clauses, where there are any."""
    own = [line for line in clauses.splitlines() if line]
    further = Section(_("Prizes"), [*prizes]), Section(_("Further clauses"), own)
    return [each for each in further if each.sentences]


def describe_words(words: Words) -> list[str]:
    """Returns the sentence that gives the town's own words, if it has any."""
    local, usual = (astuple(each)[::2] for each in (local_words(words), usual_words()))
    renamed = [
        _("“{local}” for “{usual}”").format(local=own, usual=other)
        for own, other in zip(local, usual, strict=True)
        if own != other
    ]
    return [_("The scoresheets say {words}.").format(words=", ".join(renamed))] if renamed else []


def _stage_heading(regulation: Regulation, number: int) -> str:
    plan, alone = regulation.stages[number - 1], len(regulation.stages) == 1
    return (
        _("Format: {kind}").format(kind=kind_title(plan)) if alone else numbered_stage(number, plan)
    )
