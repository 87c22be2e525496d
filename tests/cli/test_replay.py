from pathlib import Path

import pytest


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_replay_gives_points_tricks_and_renuncias(run, encoding):
    Path("deal.txt").write_text("2H\nAS 3S 4S KS\n2C AC 3C 5D\n7D 6D 4C 2D\n", encoding)
    assert run("replay", "deal.txt", "--json").json == {
        "points": [15, 21],
        "tricks": [1, 2],
        "renuncias": [{"seat": 4, "trick": 2, "suit": "C", "shown_in": 3}],
    }


def test_a_replay_says_in_words_what_the_cards_prove(run):
    Path("deal.txt").write_text("H\n2C AC 3C 5D\n7D 6D")
    assert "prove nothing" in run("replay", "deal.txt").out
    Path("deal.txt").write_text("H\n2C AC 3C 5D\n7D 6D 4C")
    said = "In trick 1, Seat 4 did not follow clubs, and then played the 4 of clubs in trick 2."
    assert said in run("replay", "deal.txt").out


def test_a_card_must_be_in_the_pack_that_is_named(run):
    Path("deal.txt").write_text("H\n10C KC 3C 5C")
    assert "not in the pack" in run("replay", "deal.txt", status=1).err
    assert run("replay", "deal.txt", "--pack", "azores", "--json").json["points"] == [14, 0]
