"""An individuals' regulation as TOML: its keys, and reading and writing it."""

from dataclasses import replace
from typing import Any

import tomli_w

from sueca_torneio.game.rules import HAND_POINTS
from sueca_torneio.individuals.italiana import AllPass, ItalianaRules, Stake
from sueca_torneio.individuals.regulation import (
    MAX_ROUNDS,
    ONE_STAGE,
    Game,
    IndividualsRegulation,
    Programme,
    SeatingRule,
)
from sueca_torneio.language import Refusal, _
from sueca_torneio.tournament.regulation import toml_file as pairs_file
from sueca_torneio.tournament.regulation.allowed_values import (
    Choice,
    Flag,
    Number,
    Numbers,
    bad_value,
)
from sueca_torneio.tournament.regulation.keys import Section, regulation_section
from sueca_torneio.tournament.regulation.settings import Regulation

_UNUSED_SECTIONS = {
    Game.ITALIANA: ("match", "renuncia", "conduct", "standings"),
    Game.PARTNERS: ("italiana",),
}


def whole_section() -> Section:
    """Returns the keys of a whole regulation: its own two sections, and those shared with pairs."""
    shared = {
        key: each for key, each in regulation_section().keys.items() if key not in ("stage", "heat")
    }
    keys = {"individuals": INDIVIDUALS, "italiana": ITALIANA, **shared}
    for name, each in keys.items():
        if isinstance(each, Section):
            keys[name] = replace(each, part_of=whole_section)
    return Section(_regulation, keys, whole_section)


_TIMES, _BID = Number(-99, 99), Number(1, HAND_POINTS)
INDIVIDUALS = Section(
    Programme,
    {
        "game": Choice(Game),
        "rounds": Number(1, MAX_ROUNDS),
        "seating": Choice(SeatingRule),
        "drop_worst": Number(0, MAX_ROUNDS - 1),
        "final": Flag(),
    },
)
ITALIANA = Section(
    ItalianaRules,
    {
        "hands": Number(1, 99),
        "table_points": Numbers(Number(-999, 999), 0, 5, "[5, 4, 3, 2, 1]", largest_first=True),
        "lowest_bid": _BID,
        "bid_step": Number(1, 60),
        "stake": Choice(Stake),
        "raises": Numbers(_BID, 0, 60, "[71, 81]"),
        "made": Numbers(_TIMES, 3, 3, "[2, 1, -1]"),
        "failed": Numbers(_TIMES, 3, 3, "[-2, -1, 1]"),
        "made_alone": Numbers(_TIMES, 2, 2, "[4, -1]"),
        "failed_alone": Numbers(_TIMES, 2, 2, "[-4, 1]"),
        "capote": Number(1, 99),
        "all_pass": Choice(AllPass),
        "foul": Numbers(Number(-9_999, 9_999), 2, 2, "[-60, 0]"),
    },
)


def is_for_individuals(text: str) -> bool:
    """Whether a regulation's TOML has an [individuals] section. Refuses a bad line."""
    return "individuals" in pairs_file.parse_toml(text)


def read_regulation(text: str) -> IndividualsRegulation:
    """Reads a regulation from TOML. Refuses a bad line, key or value, and one for pairs."""
    return _from_table(pairs_file.parse_toml(text))


def write_regulation(regulation: IndividualsRegulation) -> str:
    """Writes every setting as TOML, but for untouched sections that the game does not use."""
    return tomli_w.dumps(_to_table(regulation))


def check_regulation(regulation: IndividualsRegulation) -> IndividualsRegulation:
    """Refuses what a file would be refused for, and gives it back as a file would be read."""
    return _from_table(_to_table(regulation))


def _regulation(
    individuals: Programme, italiana: ItalianaRules | None = None, **shared: Any
) -> IndividualsRegulation:
    checked = pairs_file.check_regulation(Regulation(**shared, stages=ONE_STAGE))
    return IndividualsRegulation(individuals, italiana or ItalianaRules(), checked)


def _from_table(table: dict[str, Any]) -> IndividualsRegulation:
    if "individuals" not in table:
        raise Refusal(
            _(
                "This regulation is for pairs, and the event is for individuals; "
                "choose one with an [individuals] section, or make a new tournament."
            )
        )
    if "stage" in table:
        raise Refusal(
            _("An event for individuals has no [[stage]]: set its rounds in [individuals].")
        )
    regulation: IndividualsRegulation = whole_section().read(table, "")
    programme = regulation.individuals
    if programme.drop_worst >= programme.rounds:
        allowed = Number(0, programme.rounds - 1).describe()
        raise bad_value("individuals.drop_worst", programme.drop_worst, allowed)
    return regulation


def _to_table(regulation: IndividualsRegulation) -> dict[str, Any]:
    table, usual = _sections(regulation), _sections(IndividualsRegulation())
    unused = _UNUSED_SECTIONS[regulation.individuals.game]
    return {key: each for key, each in table.items() if key not in unused or each != usual[key]}


def _sections(regulation: IndividualsRegulation) -> dict[str, Any]:
    shared = pairs_file.as_toml_table(regulation.shared)
    del shared["stage"]
    own = {"individuals": regulation.individuals, "italiana": regulation.italiana}
    return {key: pairs_file.as_toml_value(each) for key, each in own.items()} | shared
