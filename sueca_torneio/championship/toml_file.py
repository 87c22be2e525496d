"""A championship's regulation as TOML: the sections of a tournament's that apply to it."""

import tomli_w

from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.regulation import toml_file as tournament_file
from sueca_torneio.tournament.regulation.settings import Regulation

_SECTIONS = ("name", "championship", "words")


def read_regulation(text: str) -> Regulation:
    """Reads a regulation from TOML. Refuses a bad line, key or value, and rules of play."""
    of_play = {*tournament_file.as_toml_table(Regulation()), "heat", "individuals", "italiana"}
    for section in tournament_file.parse_toml(text):
        if section in of_play and section not in _SECTIONS:
            sentence = _(
                "A championship has no [{section}]: its regulation takes [championship] and "
                "[words], and each event keeps its own rules of play."
            )
            raise Refusal(sentence.format(section=section))
    return tournament_file.read_regulation(text)


def write_regulation(regulation: Regulation) -> str:
    """Writes every setting that applies to a championship."""
    table = {
        "name": regulation.name,
        "championship": tournament_file.as_toml_value(regulation.championship),
        "words": tournament_file.as_toml_table(regulation)["words"],
    }
    return tomli_w.dumps(table)
