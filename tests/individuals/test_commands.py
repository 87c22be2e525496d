"""Both games from the command line, and the commands' dispatch by the kind of file."""

from pathlib import Path

import pytest

from sueca_torneio.desk.individuals import read_individuals
from sueca_torneio.desk.kinds import open_pairs
from sueca_torneio.language import Refusal
from tests.gatherings import ITALIANA, PARTNERS, Gathering, applications

FILE = "serao.sueca"


@pytest.fixture
def do(run):
    return lambda command, *rest, **kw: run(command, FILE, *rest, **kw)


@pytest.fixture
def shown(do):
    return lambda key: do("show", "--json").json[key]


def start(do, rules, count):
    Path("rules.toml").write_text(rules, encoding="utf-8")
    do("new", "--rules", "rules.toml")
    Path("nomes.txt").write_text("\n".join(each.name for each in applications(count)), "utf-8")
    do("import", "nomes.txt")
    return do("draw", "--seed", 7)


def test_an_evening_of_italiana_is_run_from_the_names_to_the_ranking(do, shown):
    drawn = start(do, ITALIANA + "rounds = 1\nfinal = true\n[italiana]\nhands = 3", 6)
    assert "by lot, seed 7" in drawn.out
    assert "rests." in drawn.out
    (match,) = shown("matches")
    a, b, c, d, e = match["players"]
    do("bid", 1, "--by", a, "--bid", 70, "--partner", c, "--points", 85, "--trumps", "h")
    assert "Everybody passed" in do("bid", 1, "--pass").out
    do("bid", 1, "--by", b, "--bid", 61, "--alone", "--points", 60, "--called", "as")
    do("undo", 1)
    do("renuncia", 1, "--against", d, "--ruling", "upheld")
    assert "Hand 3 of 3" in do("foul", 1, "--by", e, "--replace", 2).out
    do("bid", 1, "--by", b, "--bid", 65, "--alone", "--points", 66)
    assert shown("matches") == [
        {**match, "status": "finished", "totals": [70, 130, 70, 0, -60], "hands": 3}
    ]
    rows = shown("standings")[0]["rows"]
    assert [(row["place"], row["total"]) for row in rows] == [
        *((1, 130), (2, 70), (2, 70), (4, 0), (4, 0), (6, -60))
    ]
    assert "total, 130 against 70" in do("why", a, b).out
    do("draw")
    do("result", 2, 5, -4, 3, -2, 1)
    final = shown("matches")[1]["players"]
    assert shown("finished")
    assert [each["player"] for each in shown("ranking")] == [
        *(final[n] for n in (0, 2, 4, 3, 1)),
        e,
    ]
    assert "Final ranking" in do("show").out
    history = do("history", "--pair", a).out
    assert "made, with 85 · trumps: hearts" in history
    assert "called: ace of spades" in history
    do("check")


def test_drawn_partners_use_the_commands_of_a_match_with_a_players_number(do, shown):
    start(do, PARTNERS + "rounds = 1\n[match]\ntarget = 4", 8)
    first, second = (match["players"] for match in shown("matches"))
    said = do("hand", 1, 95).out
    assert "no." not in said
    do("hand", 1, "--marks", 1, "--to", first[3])
    assert "is not in match 1" in do("no-show", 1, second[0], status=1).err
    assert "has no bids" in do("bid", 1, "--pass", status=1).err
    assert shown("matches")[0]["sets"] == [[2, 1]]
    do("renuncia", 1, "--against", first[0], "--ruling", "pending")
    other_side = do("renuncia", 1, "--against", first[1], "--ruling", "upheld", status=1)
    assert "against pair 1;" not in other_side.err
    do("undo", 1)
    do("result", 1, "4-1")
    do("no-show", 2, second[2])
    rows = {row["player"]: row for row in shown("standings")[0]["rows"]}
    assert [rows[n]["league_points"] for n in (*first, *second)] == [3, 1, 3, 1, 0, 3, 0, 3]
    assert shown("finished")
    assert "Match 1" in do("history", "--pair", first[1]).out
    assert "Match 2" not in do("history", "--pair", first[1]).out
    assert "Match 2" in do("history").out
    do("check")


@pytest.mark.parametrize(
    ("flags", "sentence"),
    [
        ("--bid 60 --alone --points 70", "The lowest bid is 65, so 60 cannot be bid."),
        ("--bid 67 --alone --points 70", "Bids go up from 65 in steps of 5, so 67 cannot be bid."),
        ("--bid 125 --alone --points 70", "The pack has 120 points, so 125 cannot be bid."),
        ("--bid 65 --alone --points 121", "A hand has 0 to 120 points, not 121."),
        ("--bid 65 --alone --points 119", "119 points cannot be made from the cards"),
        ("--bid 65 --partner {other} --points 70", "is not in match 1, whose players are"),
        ("--bid 65 --partner {own} --points 70", "plays alone, with no partner"),
        ("--bid 65 --alone --points 70 --called 9H", "The pack has no card “9H”"),
    ],
)
def test_an_impossible_hand_is_refused_in_a_sentence(do, tmp_path, flags, sentence):
    rules = ITALIANA + "[italiana]\nlowest_bid = 65\nbid_step = 5"
    gathering = Gathering(10, rules, tmp_path / FILE).draw()
    own, other = (gathering.snapshot.matches[n].players[0] for n in (1, 2))
    gathering.close()
    refused = do("bid", 1, "--by", own, *flags.format(own=own, other=other).split(), status=1)
    assert sentence in refused.err
    assert not read_individuals(tmp_path / FILE).match(1).begun


def test_players_come_and_go_and_the_judges_and_tables_are_managed_as_for_pairs(do, shown):
    start(do, ITALIANA, 5)
    assert "one total for each" in do("result", 1, 1, 2, 3, status=1).err
    assert "seat order" in do("result", 1, "15-7", status=1).err
    assert "has no result yet" in do("draw", status=1).err
    assert "plays from round 2" in do("add", "Maria Tarde", "--club", "Lar").err
    assert shown("players")[-1]["club"] == "Lar"
    assert "still has a match" in do("withdraw", 2).err
    do("close-table", 1)
    assert shown("matches")[0]["table"] == 2
    do("move", 1, 9)
    do("add-judge", "Berta", "--host", "127.0.0.1")
    assert "Berta" in do("judges", "--host", "127.0.0.1").out
    do("close", 1, "--reason", "Hora de jantar")
    do("draw")
    assert sorted(shown("matches")[1]["players"]) == [1, 3, 4, 5, 6]
    assert [each["withdrawn"] for each in shown("players")] == [False, True, *[False] * 4]
    do("undraw")
    do("end-stage")
    do("adjust", 3, 10, "--reason", "Pontualidade")
    assert shown("ranking")[0] == {"place": 1, "player": 3}
    assert "individuals.rounds = 1" in do("history").out


def test_a_regulation_or_a_command_for_the_other_kind_is_refused_by_name(run):
    run("new", "a.sueca", "--rules", "italiana")
    run("new", "b.sueca")
    assert [run("show", f"{n}.sueca", "--json").json["kind"] for n in "ab"] == [
        *("individuals", "pairs")
    ]
    assert "is for pairs" in run("rules", "a.sueca", "league", status=1).err
    assert "is for individuals" in run("rules", "b.sueca", "drawn-partners", status=1).err
    refused = run("take-bye", "a.sueca", 1, status=1).err
    assert "take-bye does not apply to a.sueca, which holds an event for individuals" in refused
    assert "holds a tournament of pairs" in run("bid", "b.sueca", 1, "--pass", status=1).err
    assert "give one name" in run("add", "a.sueca", "Ana", "Rui", status=1).err
    assert "both players" in run("add", "b.sueca", "Ana", status=2).err
    assert "There is no file" in run("bid", "c.sueca", 1, "--pass", status=1).err
    run("rules", "a.sueca", "drawn-partners")
    assert 'game = "partners"' in run("rules", "a.sueca").out
    with pytest.raises(Refusal, match="holds an event for individuals, and this needs a tourn"):
        open_pairs(Path("a.sueca"), None)
