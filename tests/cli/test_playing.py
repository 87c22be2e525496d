"""Tournaments run from the command line, and what `show --json` says of them."""

from pathlib import Path

import pytest

from tests.tournaments import LEAGUE, SWISS

FILE = "festa.sueca"
ENTRY = '\nseeding = "entry"\n'


@pytest.fixture
def do(run):
    """A command on the tournament, written as it is typed but for the file."""

    def do(line, *more, status=0):
        command, *rest = line.split()
        return run(command, FILE, *rest, *more, status=status)

    return do


@pytest.fixture
def start(do):
    def start(count, rules="[[stage]]" + ENTRY):
        Path("rules.toml").write_text(rules, encoding="utf-8")
        do("new --rules rules.toml")
        for number in range(1, count + 1):
            do(f"add Ana{number} Rui{number}")
        do("draw --seed 1")

    return start


@pytest.fixture
def shown(do):
    return lambda key: do("show --json").json[key]


def test_the_json_has_the_promised_shape(do):
    do("new --rules league --name", "Festas de São João")
    do("add", "Ana Reis", "Rui Mota", "--name", "Os Ases")
    do("add Berta Carlos --club Outeiro")
    do("draw --seed 1")
    first, second = do("show --json").json["matches"][0]["pairs"]
    do("result 1 15-11")
    shown = do("show --json").json
    assert (shown["name"], shown["finished"]) == ("Festas de São João", True)
    for found, promised in (
        (shown["pairs"][0], {"number": 1, "name": "Os Ases", "players": ["Ana Reis", "Rui Mota"]}),
        (shown["pairs"][1], {"name": "", "club": "Outeiro", "withdrawn": False}),
        (shown["matches"][0], {"id": 1, "stage": 1, "group": "A", "round": 1, "table": 1}),
        (shown["matches"][0], {"status": "finished", "sets": [[15, 11]], "winner": first}),
        (shown["standings"][0], {"stage": 1, "group": "A"}),
        (shown["standings"][0]["rows"][0], {"place": 1, "pair": first, "played": 1, "wins": 1}),
        (
            shown["standings"][0]["rows"][1],
            {"league_points": 1, "score_for": 11, "score_against": 15},
        ),
    ):
        assert promised.items() <= found.items()
    assert shown["ranking"] == [{"place": 1, "pair": first}, {"place": 2, "pair": second}]
    assert "Final ranking" in do("show").out


def test_a_knockout_lists_no_byes_and_waits_with_null(start, shown):
    start(3)
    found = [(m["pairs"], m["status"], m["sets"], m["table"], m["group"]) for m in shown("matches")]
    assert found == [([2, 3], "ready", [], 1, None), ([1, None], "waiting", [], None, None)]
    assert shown("standings") == shown("ranking") == []


def test_the_bye_of_a_round_is_listed_as_won(start, shown):
    start(3, SWISS + ENTRY)
    bye = shown("matches")[-1]
    assert (bye["pairs"], bye["status"], bye["winner"]) == ([3, None], "finished", 3)
    assert shown("standings")[0]["group"] is None


def test_a_match_is_recorded_hand_by_hand(start, do, shown):
    start(2, "match = { target = 4, sets_to_win = 2 }\ncards.melar = true\n[[stage]]" + ENTRY)
    for line, sets in (
        ("hand 1 120 --all-tricks", [[4, 0]]),
        ("redeal 1", [[4, 0], [0, 0]]),
        ("hand 1 --marks 2 --to 2", [[4, 0], [0, 2]]),
        ("hand 1 95 --replace 2", [[4, 0], [2, 0]]),
        ("offence 1 --against 1 --kind talk", [[4, 0], [2, 0]]),
        ("offence 1 --against 1 --kind other --amount 1 --reason late", [[4, 0], [1, 0]]),
        ("renuncia 1 --against 1 --ruling pending", [[4, 0], [1, 0]]),
        ("renuncia 1 --against 1 --ruling upheld", [[4, 0], [1, 4]]),
        ("undo 1", [[4, 0], [1, 0]]),
        ("renuncia 1 --against 1 --ruling upheld --on-sheet", [[4, 0], [1, 0]]),
        ("running 1 4-0 3-2", [[4, 0], [3, 2]]),
        ("close 1 --reason time", [[4, 0], [3, 2]]),
        ("clear 1 --reason wrong", []),
        ("no-show 1 1", [[0, 4], [0, 4]]),
        ("no-show 1 1 2 --reason both", [[0, 0]]),
        ("result 1 4-2 1-4 4-3 --reason found", [[4, 2], [1, 4], [4, 3]]),
    ):
        do(line)
        assert shown("matches")[0]["sets"] == sets, line
    assert "Claim ruled on" in do("history --match 1").out


@pytest.mark.parametrize(("score", "sets"), [("-2:15", [-2, 15]), ("15:-2", [15, -2])])
def test_a_negative_score_is_no_flag(start, do, shown, score, sets):
    start(2)
    do("result 1", score)
    assert shown("matches")[0]["sets"] == [sets]


def test_a_claim_that_changes_the_winner_warns_about_the_next_match(start, do):
    start(3, "match.target = 4\n[[stage]]" + ENTRY)
    do("hand 1 120 --all-tricks")
    warning = do("renuncia 1 --against 2 --ruling upheld --hand 1").err
    assert "Match 2: Ana3 / Rui3 in place of Ana2 / Rui2." in warning


def test_a_tie_is_explained_adjusted_and_settled(start, do, shown):
    start(2, f"match.hands = 4\n{LEAGUE}")
    do("result 1 3-3")
    assert (shown("finished"), shown("owed")) == (False, [[1, 2]])
    do("settle 1 2 --lot")
    do("settle 2 1")
    assert [row["pair"] for row in shown("ranking")] == [2, 1]
    do("adjust 2 -1 --reason late")
    assert "league points, 2 against 1" in do("why 1 2").out


def test_pairs_come_and_go(start, do, shown):
    start(4)
    do("undraw")
    for line in ("remove 4", "add Eva Ivo --reserve Zé", "substitute 5 2", "check-in 5"):
        do(line)
    assert "3 pairs have not checked in" in do("draw").err
    for line in ("result 4 15-0", "withdraw 1", "put-back 6 5", "take-out 5", "reinstate 1"):
        do(line)
    do("disqualify 5 --reason rude")
    last = shown("pairs")[-1]
    assert (last["number"], last["players"], last["withdrawn"]) == (5, ["Eva", "Zé"], True)


def test_tables_and_rounds_are_arranged(start, do, shown):
    start(4, LEAGUE + ENTRY)
    for line, tables in (
        ("move 1 7", [7, 2, None, None]),
        ("close-table 2", [7, 1, None, None]),
        ("reopen-table 2", [7, 1, None, None]),
        ("postpone 1", [None, 1, None, None]),
        ("fix-table 1 9", [None, 1, None, None]),
        ("bring-forward 1", [9, 1, None, None]),
        ("open-round 2", [9, 1, None, None]),
    ):
        do(line)
        assert [match["table"] for match in shown("matches")[:4]] == tables, line


def test_a_result_can_be_taken_back_in_a_stage_that_ended_early(start, do, shown):
    start(4, LEAGUE)
    for line in ("result 1 15-0", "end-stage --reason time", "undo 1", "resume-stage"):
        do(line)
    assert [match["status"] for match in shown("matches")] == ["ready"] * 6


def test_the_regulation_is_printed_and_replaced(start, do):
    start(2)
    do("hand 1 120 --all-tricks")
    Path("short.toml").write_text(do("rules").out.replace("target = 15", "target = 4"), "utf-8")
    assert "Match 1: from 4–0 (unfinished)" in do("rules short.toml").err


def test_a_damaged_file_fails_its_check_and_is_restored(start, do, shown):
    start(2)
    do("check")
    newest = do("backups").out.splitlines()[0]
    do("restore", newest)
    Path(FILE).write_bytes(Path(FILE).read_bytes()[:5000])
    assert "damaged" in do("check", status=1).err
    do("restore", do("backups").out.splitlines()[0])
    do("erase-contacts")
    assert len(shown("matches")) == 1


def test_every_preset_that_is_listed_makes_a_tournament(run):
    keys = [line.split()[0] for line in run("presets").out.splitlines()]
    assert "azores" in keys
    for key in keys:
        run("new", f"{key}.sueca", "--rules", key)
