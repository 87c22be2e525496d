import pytest
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QAbstractButton

from sueca_torneio.game.rules import Scoring
from sueca_torneio.tournament.formats.adviser import estimate
from sueca_torneio.tournament.regulation import keys
from sueca_torneio.tournament.regulation.allowed_values import Number
from sueca_torneio.tournament.regulation.stage_plan import Tier
from sueca_torneio.tournament.regulation.toml_file import read_regulation
from sueca_torneio.ui.session import Page
from sueca_torneio.views.regulation import labels
from sueca_torneio.views.regulation.presets import load_rules
from tests import toy_format
from tests.tournaments import LEAGUE, SWISS


@pytest.fixture
def event(start):
    def event(tournament):
        driver = start(tournament.close())
        driver.go(Page.EVENT)
        return driver

    return event


def edit(driver, *answers):
    driver.expect(*answers)
    driver.click("Change the regulation…")
    return driver.snapshot.regulation


def open_tab(driver, title):
    bar = driver.find("Parts of the regulation")
    index = [bar.tabText(each) for each in range(bar.count())].index(title)
    driver.click_at(bar, bar.tabRect(index).center())


def pick(driver, name, option):
    field = driver.find(name)
    field.setFocus()
    driver.press("Home")
    for _step in range(field.findText(option)):
        driver.press("Down")
    assert field.currentText() == option


@pytest.mark.parametrize(
    ("section", "listed", "elsewhere"),
    [
        (keys.MATCH, labels.match_settings, set()),
        (keys.RENUNCIA, labels.renuncia_settings, set()),
        (keys.CONDUCT, labels.conduct_settings, set()),
        (keys.CARDS, labels.card_settings, set()),
        (keys.VENUE, labels.venue_settings, set()),
        (keys.WORDS, labels.word_settings, set()),
        (keys.STANDINGS, labels.standings_settings, {"order"}),
        (
            keys.stage_section(),
            labels.stage_settings,
            {"match", "final", "final_rounds", "third_place_as_final"},
        ),
    ],
)
def test_the_editor_offers_every_key_and_every_value(qapp, section, listed, elsewhere):
    offered = {setting.key: setting for setting in listed()}
    assert offered.keys() | elsewhere == section.keys.keys()
    for key, setting in offered.items():
        allowed = section.keys[key]
        values = getattr(allowed, "options", ())
        if setting.options and isinstance(allowed, Number):
            values = range(allowed.least, allowed.most + 1)
        assert set(setting.options) - {int} == set(values)


@pytest.mark.parametrize("preset", ["points-league", "three-brackets", "groups-play-off"])
def test_looking_through_every_tab_alters_nothing(event, saved, preset):
    driver = event(saved(8, load_rules(preset)))

    def look(_dialog):
        for title in ("Match", "Penalties", "Standings", "Hall and cards", "Words"):
            open_tab(driver, title)
        driver.click("Cancel")

    assert edit(driver, look) == load_rules(preset)


def test_the_length_of_a_match_is_changed_without_the_mouse(event, saved):
    driver = event(saved(8))

    def walk(_dialog):
        driver.press("Right")
        driver.type("\t4\t")
        driver.press("Down")
        assert driver.find("Sets in a match").currentText() == "Best of 3"
        driver.type("\n")

    match = edit(driver, walk).match
    assert (match.target, match.sets_to_win) == (4, 2)


def test_groups_offer_their_legs_in_sight_and_are_told_when_they_decide_nothing(event, saved):
    driver = event(saved(8, load_rules("groups-knockout")))
    assert "Stage 1 makes little sense with 8 pairs" in driver.text()
    driver.go(Page.DRAW)
    assert "it puts nobody out" in driver.text()
    driver.go(Page.EVENT)

    def mend(_dialog):
        assert driver.find("Best thirds")
        driver.fill("Go on from each group", "1")
        assert driver.find("Best seconds")
        pick(driver, "Legs", "Two legs, there and back")
        assert "This format fits the 8 pairs entered." in driver.text()
        driver.click("Save")

    assert edit(driver, mend).stages[0].legs == 2


@pytest.mark.parametrize("ticked", [False, True])
def test_a_longer_final_leaves_third_place_alone_unless_that_is_ticked(event, saved, ticked):
    driver = event(saved(4, "[[stage]]\nthird_place = true").draw())

    def lengthen(_dialog):
        driver.click("A different match in its last rounds")
        driver.fill("Marks to win a set", "20")
        if ticked:
            driver.click("The match for third place too")
        driver.click("Save")

    edit(driver, lengthen)
    targets = [state.rules.match.target for state in driver.snapshot.matches]
    assert targets == [15, 15, 20 if ticked else 15, 20]


def test_parish_is_one_click_among_the_local_words(event, saved):
    driver = event(saved(4))

    def choose(_dialog):
        open_tab(driver, "Words")
        driver.click("Parish")
        driver.click("Save")

    assert edit(driver, choose).words.club == "parish"


def test_the_sentence_follows_the_choice_and_nothing_applies_until_it_is_saved(event, saved):
    driver = event(saved(8))

    def shorten(_dialog):
        open_tab(driver, "Match")
        driver.fill("Marks to win a set", "8")
        assert "8 marks" in driver.text()
        open_tab(driver, "Penalties")
        pick(driver, "Penalty", "Subtracted from the offenders")
        open_tab(driver, "Words")
        driver.fill("Mark", "moca")
        assert driver.snapshot.regulation == read_regulation("")
        driver.click("Save")

    wanted = 'match.target = 8\nrenuncia.penalty = "subtract"\nwords.mark = "moca"'
    assert edit(driver, shorten) == read_regulation(wanted)
    assert "8 mocas" in driver.text()


def test_card_points_bring_a_number_of_hands_and_a_penalty_in_points(event, saved):
    driver = event(saved(8, "renuncia.amount = 4"))

    def by_points(_dialog):
        open_tab(driver, "Match")
        driver.click("Advanced")
        pick(driver, "Scored", "In card points")
        driver.click("Save")

    rules = edit(driver, by_points).rules()
    assert (rules.match.scoring, rules.match.hands) == (Scoring.POINTS, 4)
    assert rules.renuncia_amount == 120


def test_groups_are_followed_by_a_knockout_with_a_longer_final(event, saved):
    driver = event(saved(12, "match.target = 8"))

    def chain(_dialog):
        pick(driver, "Kind of stage", "League or groups")
        driver.fill("Groups", "7")
        assert "choose 6 at most" in driver.text()
        driver.fill("Groups", "4")
        driver.click("Add a stage")
        driver.click("A different match in its last rounds")
        driver.type("\t\t15")
        assert "fits the 12 pairs" in driver.text()
        driver.click("Save")

    groups, knockout = edit(driver, chain).stages
    assert (groups.kind, groups.groups, groups.qualify) == ("groups", 4, 2)
    assert (knockout.match, knockout.final) == ((), (("target", 15),))


def test_qualifiers_feed_parallel_brackets(event, saved):
    driver = event(saved(16, SWISS))

    def tiers(_dialog):
        driver.click("Add a stage")
        driver.click("Advanced")
        for name in ("Ouro", "Prata"):
            driver.click("Add a bracket")
            driver.type(name)
        driver.click("Save")

    assert edit(driver, tiers).stages[1].tiers == (Tier("Ouro", 8), Tier("Prata", 8))


def test_tie_breaks_are_ordered_by_keys_and_by_dragging(event, saved):
    driver = event(saved(4, f'standings.order = ["league_points", "score_diff"]\n{LEAGUE}'))

    def reorder(_dialog):
        open_tab(driver, "Standings")
        driver.choose("Wins")
        order = driver.find("Ranked by, in this order")
        order.setFocus()
        driver.press("Ctrl+Up")
        driver.press("Ctrl+Up")
        order.model().moveRow(QModelIndex(), 2, QModelIndex(), 1)
        driver.settle()
        driver.click("Save")

    order = edit(driver, reorder).standings.order
    assert [*map(str, order)] == ["wins", "score_diff", "league_points"]


def test_a_drawn_stage_is_locked_and_a_later_one_is_not(event, saved):
    driver = event(saved(8, f"{LEAGUE}\nqualify = 4\n[[stage]]").draw())

    def third_place(_dialog):
        assert not driver.find("Kind of stage").isEnabled()
        assert not driver.find("Remove this stage").isEnabled()
        pick(driver, "Stage", "Stage 2: Knockout")
        driver.click("A match for third place")
        driver.click("Save")

    assert edit(driver, third_place).stages[1].third_place


def test_a_change_of_scoring_shows_the_results_that_it_would_change_first(event, saved):
    driver = event(saved(4, LEAGUE).draw().result(1, "15-3"))

    def shorten(_dialog):
        open_tab(driver, "Match")
        driver.fill("Marks to win a set", "14")
        driver.click("Save")
        assert "Match 1: from 15" in driver.text()
        assert not driver.find("Marks to win a set").isEnabled()
        driver.click("Back")
        assert driver.find("Marks to win a set").value() == 14
        driver.click("Cancel")

    regulation = edit(driver, shorten, lambda _box: driver.click("Discard"))
    assert regulation.match.target == 15


def test_a_preset_keeps_the_halls_tables(event, saved):
    driver = event(saved(8, "venue.tables = 3"))

    def league(_dialog):
        driver.press("Down")
        driver.click("Use this regulation")

    driver.expect(league)
    driver.click("Ready-made…")
    regulation = driver.snapshot.regulation
    assert (regulation.stages[0].kind, regulation.venue.tables) == ("groups", 3)


def test_a_regulation_is_saved_to_a_file_and_loaded_from_one(event, saved, tmp_path):
    driver, path = event(saved(8, SWISS)), tmp_path / "regras.toml"
    driver.expect_file(path)
    driver.choose("Save to a file…")
    assert read_regulation(path.read_text(encoding="utf-8")) == driver.snapshot.regulation
    path.write_text("match.target = 10")
    driver.expect_file(path)
    driver.expect_click("Save")
    driver.choose("Load from a file…")
    assert driver.snapshot.regulation == read_regulation("match.target = 10")


def test_the_adviser_says_when_nothing_fits_and_one_click_applies_a_format(event, saved):
    driver = event(saved(24))

    def ask(dialog):
        driver.fill("Tables", "12")
        driver.fill("Minutes a match", "40")
        driver.fill("Hours available", "1")
        assert "even a knockout takes 3 h 50" in driver.text()
        driver.fill("Hours available", "5")
        offers = (each for each in dialog.findChildren(QAbstractButton) if each.isVisible())
        driver.click(next(each.accessibleName() for each in offers if each.text() == "Use"))

    driver.expect(ask)
    driver.click("Which format fits?")
    regulation = driver.snapshot.regulation
    advice = estimate(regulation.stages, 24, regulation.venue.tables, 40)
    assert (advice.minutes <= 300, advice.fewest_matches) == (True, 5)


def test_a_newly_registered_format_is_chosen_in_the_editor_drawn_and_ranked(
    event, saved, monkeypatch
):
    toy_format.register(monkeypatch)
    driver = event(saved(5))

    def choose(_dialog):
        pick(driver, "Kind of stage", "Strikes")
        driver.fill("Strikes allowed", "3")
        assert "A pair is out at strike 3." in driver.text()
        driver.click("Save")

    assert edit(driver, choose).stages == (toy_format.Strikes(strikes=3),)
    driver.go(Page.DRAW)
    driver.click("Make the draw")
    driver.click("Publish the draw")
    assert len(driver.go(Page.STANDINGS).tables.views[0].table.rows) == 5


def test_the_number_of_rounds_is_set_and_left_to_the_field_again(event, saved):
    driver = event(saved(8, SWISS))

    def rounds(count):
        def answer(_dialog):
            driver.find("Rounds").setValue(count)
            driver.click("Save")

        return edit(driver, answer).stages[0].rounds

    assert [rounds(3), rounds(0)] == [3, None]
