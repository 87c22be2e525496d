import datetime as dt
import gzip
import re

import pytest
from icalendar import Calendar

from sueca_torneio.tournament.operations import absences, pairs, registration, tables
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.records import FeeBasis
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.web.public.pages import pair_page, results_page, standalone_page, standings_page
from tests.tournaments import LEAGUE, SWISS, Tournament

PAGES = ("/", "/?q=ana", "/pair/1", "/results", "/results/1/1", "/standings", "/bracket")
GROUPS_THEN_KNOCKOUT = f"{LEAGUE}\ngroups = 2\nqualify = 2\n[[stage]]\nthird_place = true"


@pytest.mark.parametrize(
    "rules", [SWISS, GROUPS_THEN_KNOCKOUT, '[[stage]]\nkind = "double_knockout"']
)
def test_every_page_can_be_read_from_the_entries_to_the_podium(open_hall, rules):
    hall = open_hall(7, read_regulation(rules), drawn=False)
    while True:
        assert [hall.visit(path).status for path in PAGES] == [200] * len(PAGES)
        if hall.snapshot.finished:
            break
        hall.tournament.step()
    champion = hall.snapshot.ranking[0].pair
    assert "Podium" in hall.visit("/").text
    assert ">1. place<" in hall.visit(f"/pair/{champion}").text


def test_no_contact_and_no_judges_code_is_public(open_hall):
    private = {"phone": "912345678", "email": "ana@example.org", "notes": "deve 5 euros"}
    hall = open_hall([Application("Ana", "Rui", **private), Application("Eva", "Ivo")])
    secrets = [*private.values(), hall.add_judge()]
    everything = "".join(hall.visit(path).text for path in PAGES) + standalone_page(hall.snapshot)
    assert "Ana / Rui" in everything
    assert not [secret for secret in secrets if secret in everything]
    assert "No pair was found" in hall.visit("/?q=912345678").text


def test_a_pair_is_found_by_its_number_or_without_its_accents(open_hall):
    hall = open_hall([Application("João Sá", "Zé 2"), Application("Eva", "Ivo")])
    found = {q: re.findall(r'href="/pair/(\d)"', hall.visit(f"/?q={q}").text) for q in ("joao", 2)}
    assert found == {"joao": ["1"], 2: ["2"]}


def test_a_large_halls_page_is_packed_for_the_air(open_hall):
    answer = open_hall(64).visit("/", Accept_Encoding="gzip")
    assert gzip.decompress(answer.body).count(b"data-match=") == 32


def test_the_saved_page_needs_no_other_file():
    html = standalone_page(Tournament(8, GROUPS_THEN_KNOCKOUT).finish().snapshot)
    links = set(re.findall(r'<[^<>]* (?:href|src|action)="([^"]*)"', html)) - {"data:,"}
    assert {"#tables", "#results", "#standings", "#bracket", "#pair-8"} <= links
    paths = {
        link for link in links if link.startswith("#path-")
    }  # the bracket's script reads these
    assert all(link[0] == "#" and f'id="{link[1:]}"' in html for link in links - paths)


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html.partition("<main")[2]).split())


def test_each_result_says_what_its_match_is_and_the_final_has_one_winner():
    snapshot = Tournament(8, GROUPS_THEN_KNOCKOUT).finish().snapshot
    last = re.findall(r'class="about">\s*<small>(.*?)<', results_page(snapshot))
    assert last == ["Final", "Third place"]
    first = re.findall(r'class="about">\s*<small>(.*?)<', results_page(snapshot, 1, 1))
    assert first == ["Group A · Round 1"] * 2 + ["Group B · Round 1"] * 2


def test_a_match_played_early_does_not_open_the_results_on_a_far_round():
    league = Tournament(6, LEAGUE).draw().play_round()
    league.result(league.snapshot.matches[-1].id, "15-3")
    assert re.findall("<h2>(.*?)</h2>", results_page(league.snapshot)) == ["Round 1"]


def test_in_a_knockout_only_the_pairs_that_are_out_have_a_place():
    cup = Tournament(8).draw().result(1, "15-3").result(2, "15-3")
    page = standings_page(cup.snapshot)
    assert re.findall('class="place">(.*?)<', page) == ["–"] * 6 + ["5."] * 2
    assert (page.count("Still in"), page.count("Out · Quarter-finals")) == (6, 2)


def test_a_league_players_page_has_the_day_the_place_and_why_a_win_was_struck(portuguese):
    league = Tournament(6, LEAGUE).draw().result(1, "15-3")
    league.do(tables.schedule_round, 1, 2, dt.datetime(2027, 1, 15, 21))
    winner, loser = league.snapshot.match(1).pairs
    page = words(pair_page(league.snapshot, winner))
    for said in ("Sexta-feira, 15/01/2027, às 21:00", "1.º de 6 3 pts", "Vitória", "5.ª jornada"):
        assert said in page
    page = words(pair_page(league.do(absences.withdraw, loser, "Doente").snapshot, winner))
    assert "Anulado" in page
    assert "saiu do torneio antes de jogar metade" in page
    assert "Vitória" not in page
    assert "Doente" not in standalone_page(league.snapshot)


def test_a_pair_on_the_waiting_list_is_found_and_told_so(open_hall):
    hall = open_hall(2, drawn=False)
    hall.do(registration.set_terms, 2, 0, None, FeeBasis.PAIR).do(
        pairs.register, [Application("Olga", "Tó")]
    )
    assert 'href="/pair/3"' in hall.visit("/?q=olga").text
    assert "Waiting list" in words(hall.visit("/pair/3").text)
    assert hall.visit("/pair/4").status == 404


def test_a_pairs_page_offers_its_calendar_once_there_are_dates(open_hall):
    hall = open_hall(4, read_regulation(LEAGUE))
    assert "calendar.ics" not in hall.visit("/pair/1").text
    assert hall.visit("/pair/1/calendar.ics").status == 404
    hall.do(tables.schedule_round, 1, 2, dt.datetime(2027, 1, 15, 21))
    assert 'href="/pair/1/calendar.ics"' in hall.visit("/pair/1").text
    (match,) = Calendar.from_ical(hall.visit("/pair/1/calendar.ics").text).walk("VEVENT")
    assert match.start == dt.datetime(2027, 1, 15, 21)
