"""A call to a table, on the pair's page and on the judge's phone."""

from sueca_torneio.views.situation.pairs import Situations
from tests.evenings import Evening, groups
from tests.web.halls import visit


def test_a_call_reaches_the_pairs_page_at_once_even_in_a_large_hall(open_hall):
    hall = open_hall(64, "venue.tables = 1")
    address = f"/pair/{hall.snapshot.match(2).pairs[0]}"
    waiting = visit(hall.server.port, address).text
    assert " data-soon" in waiting and "Called at" not in waiting
    hall.tournament.result(1, "15-3")
    called = hall.snapshot.seatings[2].time
    assert (
        f"Called at {called:%H:%M}. The tolerance ends at" in visit(hall.server.port, address).text
    )


def test_a_judge_is_told_who_comes_next_to_the_table(open_hall, pick_up):
    hall = open_hall(8, "venue.tables = 1")
    phone = pick_up(hall, f"/judge/{hall.add_judge('Marta', [1])}")
    phone.sees("Called at")
    phone.open_table(1)
    phone.sees("Who won")
    hall.tournament.result(1, "15-3")
    phone.poll_now()
    phone.sees("Table 1: {} × {}. Called at".format(*hall.titles(hall.at_table(1))))
    assert phone.fits()


def test_under_flow_a_pair_is_told_which_table_its_opponents_are_at():
    evening = Evening(4, groups(1, 2, "flow")).draw().result(1, "15-3")
    situation = Situations(evening.snapshot).of(evening.snapshot.match(1).pairs[0])
    assert situation.detail == "It waits for the result of match 2, at table 2."
