"""Stops random tournaments at random moments, and asks every surface about every pair.

What is expected comes from the snapshot's own matches, and from playing the tournament on.
"""

import copy
import datetime as dt
import io
import re
from contextlib import closing
from html import unescape

import pypdfium2
import pytest
from openpyxl import load_workbook

from sueca_torneio.reports.excel.sheets import make_workbook
from sueca_torneio.tournament.matches import Status, Vacancy
from sueca_torneio.tournament.operations import absences, tables
from sueca_torneio.tournament.records import Timing
from sueca_torneio.ui.hall.projector.slides import Subject, slides_of
from sueca_torneio.views.progress import next_step, situation
from sueca_torneio.views.situation.pairs import Situations
from sueca_torneio.web.public.pages import pair_page, standalone_page
from tests.reports.reading import printed
from tests.tournaments import LEAGUE, SWISS, Tournament, record_all, typed

KNOCKOUT = "[[stage]]\nthird_place = true"
FORMATS = {
    "knockout": KNOCKOUT,
    "redrawn": f"{KNOCKOUT}\nredraw = true",
    "double": '[[stage]]\nkind = "double_knockout"',
    "league": LEAGUE,
    "swiss": f"{SWISS}\nrounds = 3",
    "groups": f"{LEAGUE}\ngroups = 2\nqualify = 2\n{KNOCKOUT}",
    "repescagem": f"{SWISS}\nrounds = 1\nfill_bracket = true\n{KNOCKOUT}",
    "heats": f"[[stage]]\nqualify = 4\n{LEAGUE}",
    "tiers": f"{SWISS}\nrounds = 2\n[[stage]]\n"
    'tiers = [{name = "Ouro", pairs = 4}, {name = "Prata", pairs = 4}]',
}
FIRST_NIGHT = dt.datetime(2027, 1, 8, 21)


def moments(rules, seed):
    """Yields a tournament after each thing that happens to it."""
    count, dated = 7 + seed % 5, seed % 2
    tournament = Tournament(count, f"{rules}\n[venue]\ntables = {2 + seed % 2}", seed=seed)
    lot, leaving = tournament.lot, 2
    for number in range(1, 12) if dated else ():
        tournament.do(tables.schedule_round, 1, number, FIRST_NIGHT + dt.timedelta(7 * number))
    while not (snapshot := tournament.snapshot).finished:
        yield tournament
        luck = lot.random()
        if snapshot.due and luck < 0.1:
            tournament.do(tables.set_timing, lot.choice(snapshot.due).id, Timing.POSTPONED)
        elif snapshot.due and luck < 0.16 and leaving:
            leaving -= 1
            tournament.do(absences.withdraw, lot.choice(snapshot.playing).id)
        elif snapshot.due:
            seated = [state for state in snapshot.due if state.table]
            tournament.do(record_all, [lot.choice(seated)], typed, lot)
        else:
            go_on(tournament)
    yield tournament


def go_on(tournament):
    if ready := [state for state in tournament.snapshot.matches if state.status is Status.READY]:
        tournament.do(record_all, ready, typed, tournament.lot)
    else:
        tournament.step()


def played_to_the_end(tournament):
    future = copy.copy(tournament)
    future.lot = copy.copy(tournament.lot)
    while not future.snapshot.finished:
        go_on(future)
    return future.snapshot


def final_place(end, pair):
    """In words: the place in its tier, if it played in one."""
    last = end.stages[-1]
    for tier, placings in end.outcome(last.number).placings.items() if last.plan.tiers else ():
        for place, placed in placings:
            if placed == pair:
                return f"{place}. place · {last.plan.tiers[tier].name}"
    return next(f"{place}. place" for place, ranked in end.ranking if ranked == pair)


def true_of(now, end, pair):
    """The headlines that would be true of a pair. Where there is a match, there is only one."""
    if pair in now.withdrawals:
        return {"Withdrew"}
    if not now.stages:
        return {"Entered"}
    if now.finished:
        return {final_place(now, pair)}
    stage = now.stages[-1]
    ahead = [state for state in now.matches_of(pair) if state.status is not Status.FINISHED]
    if seated := [state.table for state in ahead if state.table]:
        return {f"Table {seated[0]}"}
    for position, state in enumerate((each for each in now.due if not each.table), 1):
        if pair in state.sides:
            return {f"Queue: {position}."}
    in_round = [s for s in stage.states if s.match.round == stage.current_round and pair in s.sides]
    if now.due and not stage.plan.has_tree and any(Vacancy.NOBODY in s.sides for s in in_round):
        return {"Bye"}
    if ahead:
        state = next((s for s in ahead if s.match.round >= stage.current_round), ahead[0])
        note = stage.notes.get(state.match.round)
        if state.match.timing is Timing.POSTPONED:
            return {"Postponed"}
        return {f"{note.starts:%d/%m %H:%M}" if note and len(state.pairs) == 2 else "Waiting"}
    return true_with_no_match(now, end, pair)


def true_with_no_match(now, end, pair):
    stage = now.stages[-1]
    drawn_again = any(pair in each.sides for n, each in end.states.items() if n not in now.states)
    owed = now.outcome(stage.number).owed
    if pair not in stage.pairs:
        return {"Out"}
    if any(pair in tie for tie in owed):
        return {"Play-off"}
    if stage.plan.has_standings and (owed or not stage.over):
        return {"Waiting"}
    if drawn_again:
        beaten = any(state.loser == pair for state in stage.matches)
        return {"Waiting" if beaten and not stage.over else "Through"}
    return {"Out", final_place(end, pair)}


@pytest.mark.parametrize("name", FORMATS)
def test_at_every_moment_each_pair_is_told_what_is_so_and_what_comes_true(name):
    for seed in range(2):
        for tournament in moments(FORMATS[name], seed):
            now, end = tournament.snapshot, played_to_the_end(tournament)
            for told in Situations(now).alphabetical():
                pair = told.pair.id
                assert told.headline in true_of(now, end, pair), (seed, pair)
                if told.place and pair not in now.withdrawals:
                    assert told.place_text == final_place(end, pair), (seed, pair)
            if len(now.due) > 1:
                done, total = map(
                    int, re.search(r"(\d+) of (\d+) finished", situation(now)).groups()
                )
                assert f"results of {total - done} matches" in next_step(now)


def on_the_wall(tournament):
    """Each row of the alphabetical list: the pair, and what follows its name."""
    with closing(pypdfium2.PdfDocument(printed(tournament, "tables"))) as document:
        text = "\n".join(page.get_textpage().get_text_range() for page in document)
    rows = re.findall(r"^(\d+) Equipa \1\s(.*)", text.partition("alphabetical order")[2], re.M)
    return [(int(pair), rest.strip()) for pair, rest in rows]


def on_a_page(html):
    """The headline, the opponents, and the matches listed as over."""
    top, _heading, rest = html.partition('<ul class="card own')
    opponents = re.search(r'<a class="named" href="[^"]*?(\d+)"', top)
    over = rest.partition("</ul>")[0] if rest.startswith(" results") else ""
    return (
        unescape(re.search('class="headline">(.*?)<', top)[1]),
        opponents and int(opponents[1]),
        set(map(int, re.findall(r'data-match="(\d+)"', over))),
    )


def in_the_workbook(snapshot):
    sheet = load_workbook(io.BytesIO(make_workbook(snapshot)), read_only=True)["Who plays where"]
    heads, *rows = sheet.values
    return {row[0]: dict(zip(heads, row, strict=False)) for row in rows}


@pytest.mark.parametrize(("seed", "name"), list(enumerate(FORMATS, 10)))
def test_the_wall_the_pages_the_projector_and_the_workbook_agree_about_every_pair(seed, name):
    story = [copy.copy(tournament) for tournament in moments(FORMATS[name], seed)]
    lot = story[0].lot
    for tournament in (*lot.sample([t for t in story if t.snapshot.due], 2), lot.choice(story)):
        now, end = tournament.snapshot, played_to_the_end(tournament)
        sheet, wall = in_the_workbook(now), on_the_wall(tournament) if now.due else []
        saved = dict(re.findall(r'id="pair-(\d+)">(.*?)</section>', standalone_page(now), re.S))
        slides = slides_of(now, Subject.WHERE) if now.stages else []
        projected = [row.cells for each in slides for table in each.tables for row in table.rows]
        for pair in now.pairs:
            headline, opponents, over = page = on_a_page(pair_page(now, pair))
            assert headline in true_of(now, end, pair)
            assert over == {s.id for s in now.matches_of(pair) if s.status is Status.FINISHED}
            assert on_a_page(saved[str(pair)]) == page
            assert sheet[pair]["Situation"] == headline
            at_table = next((s for s in now.due if s.table and pair in s.sides), None)
            assert sheet[pair].get("Table") == (at_table and at_table.table)
            if at_table:
                assert {pair, opponents} == {*at_table.pairs}
                assert sheet[pair]["Opponents"] == f"Equipa {opponents}"
            done = "place" in headline or headline in ("Out", "Withdrew", "Entered")
            expected = [] if done else [headline.removeprefix("Table ")]
            assert [str(where) for name, where in projected if name == f"Equipa {pair}"] == expected
            if now.due:
                rows = [f"{rest} " for listed, rest in wall if listed == pair]
                assert len(rows) == len(expected)
                assert all(row.startswith(f"{expected[0]} ") for row in rows)
