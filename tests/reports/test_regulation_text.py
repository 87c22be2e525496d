from dataclasses import fields, replace

import pytest

from sueca_torneio.game.rules import CardRules, ConductRules, MatchRules, RenunciaRules
from sueca_torneio.tournament.regulation.settings import Regulation, StandingsRules
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.views.regulation.full_text import describe_regulation
from sueca_torneio.views.regulation.stages_text import describe_stage

# Another value for each setting, and what else it needs in order to matter.
CHANGES = {
    "match": {
        "scoring": ('"points"', "hands = 4"),
        "marks": ("[1, 2, 3]", ""),
        "target": ("8", ""),
        "sets_to_win": ("2", ""),
        "hands": ("6", ""),
        "bandeira": ('"points"', ""),
        "tie": ('"carry"', ""),
        "walkover": ("[10, 0]", ""),
    },
    "renuncia": {
        "penalty": ('"hand"', ""),
        "amount": ("2", ""),
        "below_zero": ("false", ""),
        "false_claim": ("2", ""),
        "claim": ('"end_of_hand"', ""),
        "late_claims": ("true", ""),
    },
    "conduct": {
        "warnings": ("2", ""),
        "talk": ("3", ""),
        "signal": ("5", ""),
        "applies_to": ('"standings"', ""),
    },
    "cards": {"pack": ('"latin"', ""), "direction": ('"clockwise"', ""), "melar": ("true", "")},
    "standings": {
        "win": ("4", ""),
        "draw": ("1", "[match]\nhands = 4"),
        "loss": ("0", ""),
        "no_show": ("1", ""),
        "order": ('["wins"]', ""),
        "restart": ("true", ""),
        "last_resort": ('"lot"', ""),
        "withdrawal": ('"keep"', ""),
    },
}


def written(section, *lines):
    toml = "\n".join((f"[{section}]", *lines, '[[stage]]\nkind = "groups"'))
    return describe_regulation(read_regulation(toml))


@pytest.mark.parametrize(
    ("section", "settings"),
    [
        ("match", MatchRules),
        ("renuncia", RenunciaRules),
        ("conduct", ConductRules),
        ("cards", CardRules),
        ("standings", StandingsRules),
    ],
)
def test_changing_any_setting_changes_the_written_regulation(section, settings):
    for setting in fields(settings):
        value, context = CHANGES[section][setting.name]
        changed = written(section, f"{setting.name} = {value}", context)
        assert changed != written(section, context), setting.name


def test_a_stage_says_who_goes_on_and_how_its_final_differs():
    regulation = read_regulation(
        '[[stage]]\nkind = "groups"\ngroups = 4\nqualify = 2\n[[stage]]\n[stage.final]\ntarget = 20'
    )
    going_on = "From each group, the first 2 pairs go on to the next stage."
    assert going_on in describe_stage(regulation, 1)
    assert describe_stage(regulation, 2)[-1] == (
        "In the last round: A match is won by the first pair to reach 20 marks."
    )


def test_a_knockout_has_no_article_on_standings():
    league = replace(Regulation(), stages=read_regulation('[[stage]]\nkind = "groups"').stages)
    assert "Standings" in [title for title, _sentences in describe_regulation(league)]
    assert "Standings" not in [title for title, _sentences in describe_regulation(Regulation())]
