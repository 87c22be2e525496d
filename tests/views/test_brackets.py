from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from sueca_torneio.game.plays import NoShow
from sueca_torneio.tournament.advance import Blocked
from sueca_torneio.tournament.matches import Status, Vacancy
from sueca_torneio.tournament.operations import absences, entries, late
from sueca_torneio.tournament.records import Bracket
from sueca_torneio.views.match.description import describe_match
from sueca_torneio.views.results.bracket import blank_tree, trees
from sueca_torneio.views.results.bracket_layout import fit_name, lay_out
from sueca_torneio.views.results.bracket_parts import slices, some_rounds
from tests.tournaments import Tournament

SEEDED = '[[stage]]\nseeding = "entry"\n'
DOUBLE = 'kind = "double_knockout"'
FORMATS = {
    "third place": "third_place = true",
    "redrawn": "redraw = true\nthird_place = true",
    "double": DOUBLE,
    "tiers": 'kind = "rounds"\nrounds = 1\n[[stage]]\ntiers = [{ pairs = 5 }, { pairs = 35 }]',
    "three go on": "qualify = 3\n[[stage]]",
    "double, four go on": f"{DOUBLE}\nqualify = 4\n[[stage]]",
}
FIELDS = {
    "tiers": range(6, 41, 5),
    "three go on": range(4, 41, 5),
    "double, four go on": range(5, 41, 5),
}


def boxes_of(snapshot):
    return {box.match: box for tree in trees(snapshot, 1) for box in tree.boxes()}


def upset(tournament, lot):
    """Both pairs of a match stay away; or one leaves, and a beaten pair takes its place."""
    state = lot.choice(tournament.snapshot.due)
    if lot.random() < 0.4:
        tournament.do(entries.record, state.id, NoShow(None))
    else:
        tournament.do(absences.withdraw, lot.choice(state.pairs))
    for place, _side in late.vacant_places(tournament.snapshot)[:1]:
        for pair in late.beaten_before(tournament.snapshot, place)[:1]:
            with suppress(Blocked):  # play has gone on from the vacant place
                tournament.do(late.put_back, place.id, pair)


def check_geometry(drawing):
    for column, following in pairwise([*drawing.columns, None]):
        spans = [
            (place.y - len(place.box.slots) / 4, place.y + len(place.box.slots) / 4)
            for place in column.places
        ]
        edges = [0, *(edge for span in spans for edge in span), drawing.rows]
        assert edges == sorted(edges), "boxes overlap, or stick out"
        lines = [place for place in column.places if place.onward]
        assert [each.leads_to for each in lines] == sorted(each.leads_to for each in lines)
        for place in lines:
            assert (place.onward, place.leads_to) in [(p.box, p.y) for p in following.places]


def check_against(snapshot):
    stage, drawn, seen = snapshot.stages[-1], [], set()
    for tree in trees(snapshot, stage.number):
        check_geometry(drawing := lay_out(tree))
        for index, place in drawing.places():
            seen.update(slot.pair for slot in place.box.slots)
            if not place.box.match:
                continue
            state = snapshot.match(place.box.match)
            drawn.append(state.id)
            heading = place.heading or drawing.columns[index].heading
            assert describe_match(snapshot, state).round in (heading, f"{tree.title} · {heading}")
            if place.onward and not isinstance(state.winner, Vacancy):
                assert place.carries(state.winner)
    assert sorted(drawn) == sorted(state.id for state in stage.matches)
    assert seen >= stage.pairs - set(snapshot.withdrawals)


@pytest.mark.parametrize("kind", FORMATS)
def test_every_field_has_each_match_once_under_its_round_with_no_overlap_or_crossing(kind):
    for count in FIELDS.get(kind, range(2, 41)):
        lot = Random(count)
        tournament = Tournament(count, f"[[stage]]\n{FORMATS[kind]}", seed=count).draw(count)
        while not tournament.snapshot.stages[-1].plan.has_tree:
            tournament.step(at_once=True)
        check_against(tournament.snapshot)
        for _step in range(lot.randint(1, 7)):
            if tournament.snapshot.stages[-1].over:
                break
            if count % 2 and tournament.snapshot.due and lot.random() < 0.4:
                upset(tournament, lot)
            else:
                tournament.step(at_once=True)
        check_against(tournament.snapshot)


def test_byes_take_no_room_and_a_blank_bracket_has_the_shape_of_a_drawn_one():
    def shape(tree):
        return [(c.heading, [p.y for p in c.places]) for c in lay_out(tree).columns]

    for count in range(2, 41):
        snapshot = Tournament(count, SEEDED + "third_place = true").draw().snapshot
        (drawn,) = trees(snapshot, 1)
        rounds = Counter(s.match.round for s in snapshot.matches if s.match.bracket is Bracket.MAIN)
        assert lay_out(replace(drawn, third=None)).rows == max(rounds.values())
        assert shape(blank_tree(count)) == shape(drawn)


@pytest.mark.parametrize("count", [3, 5, 11, 16, 29])
def test_a_double_knockout_says_from_the_draw_where_each_loser_will_play(count):
    tournament = Tournament(count, SEEDED + DOUBLE).draw()
    assert None not in boxes_of(tournament.snapshot), "a bye has a box"
    promised = {match: box for match, box in boxes_of(tournament.snapshot).items() if box.note}
    snapshot = tournament.finish(at_once=True).snapshot
    unbeaten = [state for state in snapshot.matches if state.match.bracket is Bracket.MAIN]
    assert len(promised) == len(unbeaten) + 1  # and the way back from the losers' bracket
    for state in unbeaten:
        own = [each.id for each in snapshot.matches if state.loser in each.pairs]
        assert promised[state.id].note == f"Loser → match {own[own.index(state.id) + 1]}"
    champions = [s.pair for box in boxes_of(snapshot).values() for s in box.slots if s.champion]
    assert champions == [snapshot.ranking[0].pair]


def test_before_the_second_draw_the_pairs_with_a_bye_are_listed():
    (tree,) = trees(Tournament(5, SEEDED + "redraw = true").draw().snapshot, 1)
    played, byes = lay_out(tree).columns
    assert (played.heading, byes.heading) == ("Quarter-finals", "Byes")
    assert [place.box.slots[0].pair for place in byes.places] == [1, 2, 3]


def test_no_line_leads_to_a_pair_that_was_put_back():
    tournament = Tournament(4, SEEDED).draw().results("1 15-3 4").do(absences.withdraw, 1)
    (tree,) = trees(tournament.do(late.put_back, 3, 4).snapshot, 1)
    semis, (final,) = (column.places for column in lay_out(tree).columns)
    assert [place.leads_to for place in semis] == [None, final.y]
    assert final.box.caption == "Match 3 · no. 4 put back"


def test_a_stage_that_was_ended_early_keeps_its_shape():
    tournament = Tournament(11, SEEDED).draw().play_round().do(absences.end_stage, "late")
    check_against(tournament.snapshot)
    (tree,) = trees(tournament.snapshot, 1)
    finished = [s for s in tournament.snapshot.stage(1).states if s.status is Status.FINISHED]
    assert (len([*tree.boxes()]), sum(bool(box.match) for box in tree.boxes())) == (
        10,
        len(finished),
    )


def test_the_largest_field_is_cut_into_parts_that_lose_no_box():
    check_geometry(lay_out(tree := replace(blank_tree(2048), third=None)))
    parts = [p for n in (0, 4, 8) for p in slices(some_rounds(tree, n, n + 4), 16)]
    assert max(lay_out(part).rows for part in parts) == 16
    assert sum(len([*part.boxes()]) for part in parts) == 2047


@pytest.mark.parametrize(
    ("width", "height", "lines", "size"),
    [
        (250, 30, ["Fernanda Gil / Artur Melo"], 10),
        (225, 30, ["Fernanda Gil / Artur Melo"], 9),
        (126, 30, ["Fernanda Gil /", "Artur Melo"], 9),
        (175, 12, ["Fernanda Gil / Artur Melo"], 7),
    ],
)
def test_a_name_shrinks_a_little_and_then_breaks_between_its_players(width, height, lines, size):
    assert fit_name("Fernanda Gil / Artur Melo", width, height, 10, len) == (lines, size)
