"""What the laptop draws for a judge, and lets a judge do, at the edges of a match."""

import datetime as dt
import re
from html import unescape

from sueca_torneio.game.plays import MarksHand, PointsHand, RunningScore, Side
from sueca_torneio.language.resources import resource
from sueca_torneio.tournament.operations import entries, judges
from tests.tournaments import LEAGUE

HAND = {"action": "marks", "side": 0, "marks": 4}
RESULT = {"action": "result", "set-0-0": 15, "set-0-1": 3}
ONE_TABLE = "[venue]\ntables = 1\n[match]\ntarget = 4"


def shown(hall, code, match):
    html = hall.visit(f"/api/match/{match}", code).json["html"]
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def test_a_reopened_match_stays_with_its_judge_across_a_restart(open_hall):
    hall = open_hall(8, "[venue]\ntables = 1")
    code, other = hall.add_judge(tables=[1]), hall.add_judge("Nuno", [1])
    hall.write(code, 1, **RESULT)
    hall.write(code, 1, action="undo")
    assert hall.snapshot.match(1).table is None
    assert hall.visit("/api/match/1", code).status == 200
    hall.restart()
    assert 'data-view="match/1"' in hall.visit("/api/tables", code).json["html"]
    assert [hall.write(each, 1, **RESULT).status for each in (other, code)] == [403, 200]


def test_a_claim_on_the_hand_that_ended_the_match_needs_no_undo(open_hall):
    hall = open_hall(8, ONE_TABLE)
    code, second = hall.add_judge(tables=[1]), hall.titles(hall.snapshot.match(1))[1]
    hall.write(code, 1, **HAND)
    assert "Claim a renúncia" in shown(hall, code, 1)
    claim = {"action": "claim", "side": 0, "ruling": "pending"}
    assert hall.write(code, 1, **claim).status == 403
    assert hall.write(code, 1, **claim, hand=1).status == 200
    hall.restart()
    assert f"Winner: {second}" in hall.write(code, 1, action="rule", ruling="upheld").json["saved"]


def test_the_last_hand_cannot_be_challenged_once_a_pair_has_played_on(open_hall):
    hall = open_hall(4, "[match]\ntarget = 4")
    code = hall.add_judge()
    for match in (1, 2, 3):
        hall.write(code, match, **HAND)
    assert "Claim a renúncia" not in shown(hall, code, 1)
    assert hall.write(code, 1, action="claim", side=0, ruling="upheld", hand=1).status == 403


def test_a_penalty_at_a_paper_table_is_noted_or_counts_from_the_sheet(hall):
    code, claim = hall.add_judge(), {"action": "claim", "side": 1, "ruling": "upheld"}
    assert hall.write(code, 1, **claim).json["missing"] == "paper"
    assert "Already on the sheet" in hall.write(code, 1, **claim, paper="noted").json["saved"]
    fine = {"action": "offence", "side": 0, "kind": "other", "sanction": "amount", "amount": 3}
    assert hall.write(code, 2, **fine, note="Atraso").json["missing"] == "paper"
    sheet = {"paper": "typed", "set-0-0": 2, "set-0-1": 5}
    assert hall.write(code, 2, **fine, **sheet, note="Atraso").json["saved"].endswith("(−1)–5.")


def test_a_no_show_on_a_match_that_has_begun_says_that_the_score_is_replaced(hall):
    code = hall.add_judge()
    hall.do(entries.record, 1, RunningScore(((6, 2),)))
    preview = hall.visit("/api/match/1/preview", code, hall.form(1, action="no_show", side=0))
    (caution,) = preview.json["cautions"]
    assert "replaces its score, 6–2" in caution
    assert caution in shown(hall, code, 1)


def test_best_of_three_shows_the_sets_won_and_a_level_match_says_draw(open_hall):
    hall = open_hall(4, "[match]\ntarget = 4\nsets_to_win = 2")
    code, first = hall.add_judge(), hall.titles(hall.snapshot.match(1))[0]
    hall.do(entries.record, 1, MarksHand(Side.FIRST, 2))
    assert "Sets: 0–0" in shown(hall, code, 1)
    hall.do(entries.record, 1, MarksHand(Side.FIRST, 2))
    assert f"Sets: 1–0 (4–0) Set 1 goes to {first}" in shown(hall, code, 1)

    hall = open_hall(4, f'[match]\nscoring = "points"\nhands = 1\n{LEAGUE}')
    hall.do(entries.record, 1, PointsHand(60))
    assert "Finished · Draw" in shown(hall, hall.add_judge(), 1)


def test_two_phones_with_one_code_are_two_people(hall):
    code = hall.add_judge()
    statuses = [hall.write(code, 1, **HAND, phone=phone).status for phone in "aab"]
    assert statuses == [200, 200, 409]


def test_a_hand_that_waited_for_the_network_is_judged_by_when_it_was_tapped(hall):
    code, start = hall.add_judge(), hall.desk.clock()
    hall.do(entries.record, 1, MarksHand(Side.FIRST, 4))
    hall.desk.clock = lambda: start + dt.timedelta(minutes=5)
    assert hall.write(code, 1, **HAND, waited=290).json["question"]["fields"]["agreed"] == "1"
    assert hall.write(code, 1, **HAND, waited=3).status == 200


def test_only_a_request_that_was_saved_is_called_saved_after_its_code_is_revoked(hall):
    code, form = hall.add_judge(), hall.form(1, **HAND)
    hall.visit("/api/match/1", code, form)
    hall.do(judges.revoke, 1)
    assert hall.visit("/api/match/1", code, form).json == {"saved": ""}
    assert hall.write(code, 1, **HAND).status == 401


def test_the_scripts_use_no_syntax_that_a_browser_of_2018_lacks():
    newer = re.compile(r"^(import|export) |\?\.|\?\?|catch \{|\{ \.\.\.|[|&]{2}=", re.MULTILINE)
    scripts = list(resource("web", "static").glob("*.js"))
    assert scripts and newer.search("a?.b")
    assert [each.name for each in scripts if newer.search(each.read_text(encoding="utf-8"))] == []
