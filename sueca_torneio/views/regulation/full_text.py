"""The regulation in plain words, made from the settings so that the two cannot disagree.

Each `describe_` function gives the sentences of one section, in the order in which they are read.
"""

from dataclasses import astuple
from typing import NamedTuple

from sueca_torneio.language import _
from sueca_torneio.tournament.regulation.settings import Regulation, Words
from sueca_torneio.views.names import kind_title
from sueca_torneio.views.regulation.rules_text import (
    describe_cards,
    describe_conduct,
    describe_match,
    describe_renuncia,
    scoring_in_one_line,
)
from sueca_torneio.views.regulation.stages_text import (
    describe_stage,
    describe_standings,
    describe_venue,
    general_rules,
)
from sueca_torneio.views.regulation.words import local_words, usual_words

__all__ = [
    "Section",
    "describe_cards",
    "describe_conduct",
    "describe_match",
    "describe_regulation",
    "describe_renuncia",
    "describe_stage",
    "describe_standings",
    "describe_venue",
    "describe_words",
    "scoring_in_one_line",
]


class Section(NamedTuple):
    title: str
    sentences: list[str]


def describe_regulation(regulation: Regulation, clauses: str = "") -> list[Section]:
    """`clauses` are the organiser's own, one to a line."""
    rules, words = general_rules(regulation), regulation.words
    sections = [
        Section(_("The cards and the deal"), describe_cards(rules)),
        Section(_("Scoring a match"), describe_match(rules, words) + describe_words(words)),
        Section(_("Renúncia"), describe_renuncia(rules, words)),
        Section(_("Conduct at the table"), describe_conduct(rules, words)),
        *(
            Section(_stage_heading(regulation, number), describe_stage(regulation, number))
            for number in range(1, len(regulation.stages) + 1)
        ),
        Section(_("Standings"), describe_standings(regulation) if regulation.has_standings else []),
        Section(_("Punctuality and absences"), describe_venue(regulation)),
        Section(_("Further clauses"), [line for line in clauses.splitlines() if line]),
    ]
    return [section for section in sections if section.sentences]


def describe_words(words: Words) -> list[str]:
    local, usual = (astuple(each)[::2] for each in (local_words(words), usual_words()))
    renamed = [
        _("“{local}” for “{usual}”").format(local=own, usual=other)
        for own, other in zip(local, usual, strict=True)
        if own != other
    ]
    return [_("The scoresheets say {words}.").format(words=", ".join(renamed))] if renamed else []


def _stage_heading(regulation: Regulation, number: int) -> str:
    kind = kind_title(regulation.stages[number - 1])
    if len(regulation.stages) == 1:
        return _("Format: {kind}").format(kind=kind)
    return _("Stage {stage}: {kind}").format(stage=number, kind=kind)
