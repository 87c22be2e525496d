"""The regulation of an event for individuals: its keys, its changes and its text."""

from dataclasses import replace
from pathlib import Path

import pytest

from sueca_torneio.individuals.operations import event
from sueca_torneio.individuals.regulation import IndividualsRegulation
from sueca_torneio.individuals.toml_file import (
    INDIVIDUALS,
    read_regulation,
    write_regulation,
)
from sueca_torneio.individuals.toml_file import ITALIANA as ITALIANA_KEYS
from sueca_torneio.language import Refusal
from sueca_torneio.views.individuals.presets import load_rules, presets
from sueca_torneio.views.individuals.regulation_text import describe_regulation
from tests.gatherings import ITALIANA, PARTNERS, Gathering
from tests.individuals.test_italiana import BRISCOLA

MANUAL = Path(__file__).parents[2] / "docs" / "individuals.md"


def text_of(rules):
    sections = describe_regulation(read_regulation(rules))
    return " ".join(sentence for section in sections for sentence in section.sentences)


@pytest.mark.parametrize("rules", [ITALIANA + BRISCOLA, PARTNERS + "[match]\ntarget = 4"])
def test_a_regulation_is_written_as_it_is_read(rules):
    regulation = read_regulation(rules)
    assert read_regulation(write_regulation(regulation)) == regulation


def test_the_manual_has_every_preset_and_every_key_with_its_default():
    manual = MANUAL.read_text(encoding="utf-8")
    block = manual.split("```toml\n")[1].split("```")[0]
    assert read_regulation(block) == IndividualsRegulation()
    assert all(f"\n{key} = " in block for key in (*INDIVIDUALS.keys, *ITALIANA_KEYS.keys))
    assert all(f"`{preset.key}`" in manual for preset in presets())


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ("rounds = 0", "individuals.rounds cannot be 0"),
        ("drop_worst = 3", "drop_worst cannot be 3: use a whole number from 0 to 2"),
        ("hands = 4", r"move it to \[italiana\]"),
        ("[match]\nrounds = 4", r"move it to \[individuals\]"),
        ("[italiana]\nmade = [1, 1]", "use 3 whole numbers"),
        ("[italiana]\ntable_points = [1, 2]", "largest first"),
        ("[italiana]\nraises = [121]", "from 1 to 120"),
        ("[italiana]\nfoul = [true, 0]", "italiana.foul cannot be"),
        ('[[stage]]\nkind = "rounds"', "has no"),
        ('[match]\nscoring = "points"', "needs a fixed number of hands"),
    ],
)
def test_a_bad_key_is_refused_by_name(rules, sentence):
    with pytest.raises(Refusal, match=sentence):
        read_regulation(ITALIANA + rules)


def test_the_text_follows_the_settings():
    guide, briscola = text_of(ITALIANA), text_of(ITALIANA + "final = true\n" + BRISCOLA)
    for sentence in ("stake is the bid", "+1 for the bidder, +1 for the partner, and 0 for each"):
        assert sentence in guide
        assert sentence not in briscola
    for sentence in (
        "71, 81, 91",
        "counts 2 times",
        "counts twice",
        "5, 4, 3, 2 and 1",
        "best five",
    ):
        assert sentence in briscola
        assert sentence not in guide
    partners = text_of(PARTNERS + "[match]\ntarget = 4")
    assert "a new partner" in partners
    assert "head-to-head" not in partners
    assert "bidder" not in partners


def test_what_is_drawn_holds_the_game_and_the_rounds_but_scoring_can_always_change():
    rules = ITALIANA + "rounds = 2\nfinal = true\n[venue]\ntables = 3"
    gathering = Gathering(5, rules).draw().play_round(by_hands=True).draw()

    def change(**keys):
        now = gathering.snapshot.regulation
        gathering.do(
            event.set_regulation, replace(now, individuals=replace(now.individuals, **keys))
        )

    with pytest.raises(Refusal, match="before changing the game"):
        change(game="partners")
    with pytest.raises(Refusal, match="Round 2 is already drawn"):
        change(rounds=1)
    gathering.play_round().draw()
    with pytest.raises(Refusal, match="The final is drawn"):
        change(rounds=3)
    gathering.do(event.set_regulation, read_regulation(rules + "\n" + BRISCOLA))
    assert sum(gathering.snapshot.match(1).score.totals) == 0
    assert load_rules("italiana", read_regulation(rules)).shared.venue.tables == 3
