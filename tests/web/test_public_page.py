import gzip
import re

import pytest

from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.web.public.pages import standalone_page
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
    assert "Final ranking: 1." in hall.visit(f"/pair/{champion}").text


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
    assert gzip.decompress(answer.body).count(b'class="match"') == 32


def test_the_saved_page_needs_no_other_file():
    html = standalone_page(Tournament(8, GROUPS_THEN_KNOCKOUT).finish().snapshot)
    links = set(re.findall(r'(?:href|src|action)="([^"]*)"', html))
    assert links == {"data:,", "#tables", "#results", "#standings", "#bracket"}
    assert all(f'id="{link[1:]}"' in html for link in links - {"data:,"})
    assert "<script" not in html
