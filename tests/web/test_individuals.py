"""An event for individuals behind the real server: its public page, and its judges' phones."""

import secrets

import pytest

from sueca_torneio.individuals.italiana import Bid, Foul, Passed
from sueca_torneio.individuals.operations.shared import as_for_pairs
from sueca_torneio.tournament.operations import judges
from sueca_torneio.views.names import place_label
from sueca_torneio.web.judge.auth import fresh_code
from sueca_torneio.web.server import Server
from tests.gatherings import ITALIANA, PARTNERS, Gathering
from tests.web.halls import LOOPBACK, visit

HAND = {"action": "bid", "bidder": 0, "bid": 70, "partner": 2, "points": 85}


class Evening(Gathering):
    def __init__(self, path, rules):
        super().__init__(11, rules, path)
        self.code = fresh_code()
        self.do(as_for_pairs, judges.add_judge, "Marta", self.code, [1]).draw()
        self.server = Server(self.desk, LOOPBACK, 0)
        self.names = [self.snapshot.name_of(n) for n in self.snapshot.match(1).players]

    def visit(self, path, body=None):
        return visit(self.server.port, path, self.code, body)

    def write(self, match, **fields):
        usual = {"request": secrets.token_hex(16), "revision": self.snapshot.match(match).revision}
        return self.visit(f"/api/match/{match}", {k: str(v) for k, v in (usual | fields).items()})


@pytest.fixture
def evening(tmp_path, request):
    evening = Evening(tmp_path / "serao.sueca", getattr(request, "param", ITALIANA))
    yield evening
    evening.server.stop()
    evening.close()


def test_a_judge_enters_an_italiana_hand_after_seeing_its_effect(evening, pick_up):
    a, b, c, *_others = evening.names
    phone = pick_up(evening, f"/judge/{evening.code}")
    phone.open_table(1)
    phone.sees(f"Deals: {a}")
    phone.tap(a)
    phone.page.get_by_role("spinbutton", name="Bid").fill("70")
    phone.page.get_by_role("spinbutton", name="Points").fill("85")
    phone.choose("Partner", c)
    phone.page.reload()
    phone.tap("Record")
    phone.sees(f"{a} +70, {c} +70")
    assert phone.fits()
    assert evening.snapshot.match(1).plays == []
    phone.tap("Confirm")
    phone.sees(f"Deals: {b}")
    assert phone.page.locator(".totals b").all_inner_texts() == ["70", "0", "70", "0", "0"]
    assert evening.snapshot.match(1).plays == [Bid(0, 70, 2, 85)]
    phone.button("Undo:", exact=False).tap()
    phone.tap("Confirm")
    phone.sees(f"Deals: {a}")
    assert evening.snapshot.match(1).plays == []


def test_a_hand_is_saved_once_and_only_if_it_can_be(evening):
    assert "The lowest bid is 61" in evening.write(1, **HAND | {"bid": 60}).json["refused"]
    assert evening.write(1, **HAND | {"partner": 7}).status == 422
    assert evening.write(2, **HAND).status == 403
    seen, sent = evening.snapshot.match(1).revision, secrets.token_hex(16)
    for _again in range(2):
        assert evening.write(1, **HAND, request=sent, revision=seen, phone="one").status == 200
    asked = evening.write(1, **HAND, revision=seen, phone="other").json["question"]
    assert asked["title"] == "Is this another hand?"
    assert "Somebody else" in evening.write(1, action="undo", revision=seen).json["refused"]
    evening.write(1, **HAND, **asked["fields"], phone="other")
    evening.write(1, action="pass")
    evening.write(1, action="foul", offender=4, kind="renuncia")
    assert evening.snapshot.match(1).plays == [*[Bid(0, 70, 2, 85)] * 2, Passed(), Foul(4, True)]
    evening.write(1, action="dealer", seat=1)
    assert evening.snapshot.match(1).dealer == 4
    evening.write(1, action="totals", **{f"total-{seat}": -seat for seat in range(5)})
    assert evening.snapshot.match(1).score.totals == (0, -1, -2, -3, -4)
    assert "Just finished" in evening.visit("/api/tables").json["html"]
    assert evening.visit("/api/call", {"request": sent[::-1], "match": "1"}).status == 200


@pytest.mark.parametrize("evening", [PARTNERS], indirect=True)
def test_drawn_partners_are_scored_on_the_page_for_pairs_with_no_pair_numbers(evening):
    view = evening.visit("/api/match/1").json
    assert 'class="number"' not in view["html"] + evening.visit("/api/tables").json["html"]
    form = {"request": secrets.token_hex(16), "revision": view["revision"], "action": "marks"}
    evening.visit("/api/match/1", form | {"side": "1", "marks": "2"})
    assert evening.snapshot.match(1).state.score.totals == (0, 2)


@pytest.mark.parametrize("evening", [ITALIANA, PARTNERS], indirect=True)
def test_a_player_finds_their_seat_and_in_the_end_their_place(evening):
    name, number = evening.names[1], evening.snapshot.match(1).players[1]
    assert "Who sits where" in evening.visit("/").text
    assert "Table 1 · Seat 2" in evening.visit(f"/?q={number}").text
    assert evening.names[0] in evening.visit(f"/player/{number}").text
    assert "There is no player number 99" in evening.visit("/player/99").text
    evening.finish()
    assert (
        f"{place_label(1)} place"
        in evening.visit(f"/player/{evening.snapshot.ranking[0].player}").text
    )
    assert "Podium" in evening.visit("/").text
    for path in ("/standings", "/results/1"):
        assert f'href="/player/{number}"' in evening.visit(path).text
        assert name in evening.visit(path).text
