from sueca_torneio.game.plays import Claim, MarksHand, PointsHand, Redeal, Ruling, Side
from sueca_torneio.game.written_deals import read_deal
from sueca_torneio.ledger.records import Call
from sueca_torneio.tournament.operations import entries, judges
from sueca_torneio.tournament.pair import Application
from sueca_torneio.views.match.cards import seat_names
from sueca_torneio.web.judge.auth import format_code

MARKUP = '<img src=x onerror="window.hurt=1"> & <b>Ases</b>'


def at_the_table(hall, pick_up, name="Marta"):
    phone = pick_up(hall, f"/judge/{hall.add_judge(name, [1])}")
    phone.open_table(1)
    phone.sees_score(0, 0)
    return phone


def test_a_judge_scores_a_whole_match_with_a_renuncia(open_hall, pick_up):
    hall = open_hall(rules="[match]\ntarget = 10")
    match, (first, second) = hall.at_table(1).id, hall.titles(hall.at_table(1))
    phone = at_the_table(hall, pick_up)
    assert not phone.page.evaluate("isSecureContext")
    assert phone.page.url.endswith("/judge")

    phone.marks(first, 2)
    phone.sees(f"Saved 2 marks for {first}")
    assert phone.page.locator(".cross .won").count() == 2
    phone.tap(second)
    phone.page.get_by_role("spinbutton").fill("75")
    phone.tap("Record")
    phone.sees_score(2, 1)

    phone.tap("Claim a renúncia")
    phone.choose("Who is accused?", second)
    phone.tap("There was a renúncia")
    phone.sees(f"+4 marks for {first}: 6–1")
    assert len(hall.snapshot.match(match).entries) == 2
    phone.tap("Confirm")
    phone.sees_score(6, 1)

    phone.tap(first)
    phone.page.get_by_role("spinbutton").fill("120")
    phone.choose("Did the pair with 120", "All ten")
    phone.tap("Record")
    phone.sees(f"Winner: {first}")
    assert phone.fits()
    state = hall.snapshot.match(match)
    assert state.plays == [
        MarksHand(Side.FIRST, 2),
        PointsHand(45),
        Claim(Side.SECOND, Ruling.UPHELD),
        PointsHand(120, all_tricks=True),
    ]
    assert {entry.judge for entry in state.entries} == {"Marta"}

    phone.button("Undo", exact=False).tap()
    phone.sees("The score goes back to 6–1.")
    phone.tap("Confirm")
    phone.sees_score(6, 1)


def test_a_hand_entered_out_of_range_is_kept_and_counts_once(hall, pick_up):
    state = hall.at_table(1)
    phone = at_the_table(hall, pick_up)
    phone.context.set_offline(True)
    phone.marks(hall.titles(state)[0], 4)
    phone.sees("No connection to the laptop")
    phone.sees("Not saved yet")
    assert phone.page.locator("#saved").is_hidden()
    assert not hall.snapshot.match(state.id).entries

    phone.context.set_offline(False)
    phone.sees_score(4, 0)
    phone.page.locator("#waiting").wait_for(state="hidden")
    assert phone.page.locator("#offline").is_hidden()
    assert len(hall.snapshot.match(state.id).entries) == 1


def test_a_hand_whose_answer_was_lost_survives_a_reload_and_counts_once(hall, pick_up):
    state = hall.at_table(1)
    phone = at_the_table(hall, pick_up)

    def lose_the_answer(route):
        code = route.request.headers["authorization"].split()[1]
        hall.visit(f"/api/match/{state.id}", code, route.request.post_data_json)
        route.abort()

    phone.page.route(f"**/api/match/{state.id}", lose_the_answer)
    phone.marks(hall.titles(state)[1], 1)
    phone.sees("Not saved yet")
    phone.page.unroute_all(behavior="wait")
    phone.page.reload()
    phone.sees("Saved")
    phone.sees_score(0, 1)
    assert len(hall.snapshot.match(state.id).entries) == 1


def test_a_double_tap_is_one_hand(hall, pick_up):
    state = hall.at_table(1)
    phone = at_the_table(hall, pick_up)
    phone.tap(hall.titles(state)[0])
    phone.button("2 marks", exact=False).dblclick()
    phone.sees_score(2, 0)
    assert len(hall.snapshot.match(state.id).entries) == 1


def test_the_second_of_two_judges_sees_the_new_score_and_does_not_add_to_it(hall, pick_up):
    state = hall.at_table(1)
    first = hall.titles(state)[0]
    marta, nuno = at_the_table(hall, pick_up), at_the_table(hall, pick_up, "Nuno")
    nuno.tap(first)
    marta.marks(first, 2)
    nuno.sees_score(2, 0)
    nuno.button("2 marks", exact=False).tap()
    nuno.sees("Somebody else has written on this match")
    nuno.sees("Who won hand 2?")
    assert [entry.judge for entry in hall.snapshot.match(state.id).entries] == ["Marta"]


def test_a_revoked_judge_is_told_and_comes_back_by_typing_a_new_code(hall, pick_up):
    state = hall.at_table(1)
    phone = at_the_table(hall, pick_up)
    phone.context.set_offline(True)
    phone.marks(hall.titles(state)[0], 1)
    hall.do(judges.revoke, 1)
    phone.context.set_offline(False)
    phone.sees("This code is not valid")
    phone.sees("Not saved (")
    assert not hall.snapshot.match(state.id).entries

    phone.page.get_by_label("Judge's code").fill(format_code(hall.add_judge("Marta Reis")).lower())
    phone.tap("Enter")
    phone.sees_score(0, 0)


def test_a_name_with_markup_stays_a_name(open_hall, pick_up):
    hall = open_hall([Application("Ana", MARKUP, MARKUP), Application("Rui", "Zé")])
    phone = at_the_table(hall, pick_up, MARKUP)
    phone.marks(MARKUP, 1)
    phone.sees(f"Saved 1 mark for {MARKUP}")
    assert phone.fits()
    assert phone.page.locator("img").count() == 0
    for path in ("/", "/?q=ana", "/pair/1", "/results", "/standings", "/bracket"):
        phone.page.goto(phone.site + path)
        phone.sees(MARKUP)
        assert phone.page.locator("img").count() == 0
        assert phone.fits()


def test_the_tricks_are_gone_through_and_kept_with_the_ruling(hall, pick_up):
    state = hall.at_table(1)
    players = seat_names(hall.snapshot, state)
    phone = at_the_table(hall, pick_up)
    phone.tap("Claim a renúncia")
    phone.choose("Who is accused?", hall.titles(state)[1])
    phone.tap("Rule later, or go through the tricks", "Confirm", "Go through the tricks")
    phone.choose("Who led the first trick?", players[0])
    phone.choose("Trumps", "hearts")
    phone.tap("ace of spades", "2 of clubs", "3 of spades", "4 of spades", "king of clubs")
    phone.sees("The cards so far prove nothing")
    assert phone.button("ace of spades").is_disabled()
    phone.tap("Take back a card", "7 of spades", "5 of spades")
    phone.sees(f"In trick 1, {players[1]} did not follow spades, and then played the 5 of spades")
    assert phone.fits()

    phone.tap("There was a renúncia", "Confirm")
    phone.sees_score(4, 0)
    (claim,) = hall.snapshot.match(state.id).plays
    kept = read_deal(claim.cards, state.rules.cards.pack)
    assert " ".join(map(str, kept.cards)) == "AS 2C 3S 4S 7S 5S"
    assert (claim.player, claim.trick, claim.suit) == (players[1], 1, "S")


def test_a_pile_is_counted_in_the_azores_and_a_redeal_keeps_the_dealer(open_hall, pick_up):
    hall = open_hall(rules='[cards]\npack = "azores"\nmelar = true')
    state = hall.at_table(1)
    hall.do(entries.choose_dealer, state.id, 3)
    players, second = seat_names(hall.snapshot, state), hall.titles(state)[1]
    phone = at_the_table(hall, pick_up)
    phone.button("Deals:", exact=False).tap()
    phone.tap(players[0])
    phone.sees(f"Leads: {players[1]}")
    phone.tap("Redeal (melar)", "Confirm")
    phone.sees("the same dealer deals again")
    phone.sees(f"Deals: {players[0]}")

    phone.tap(second, "Count the pile")
    for rank, count in (("Ace", 4), ("10 (10)", 4), ("King", 2)):
        phone.choose(rank, str(count))
    phone.sees(f"92 +2 marks for {second}")
    phone.tap("Record")
    phone.sees(f"Deals: {players[1]}")
    assert hall.snapshot.match(state.id).plays == [Redeal(), PointsHand(28)]


def test_a_judge_calls_warns_and_types_a_score_after_mending_it(hall, pick_up):
    state = hall.at_table(1)
    first, second = hall.titles(state)
    phone = at_the_table(hall, pick_up)
    phone.tap("Call the organiser")
    phone.sees("The organiser has been called. · Table 1")
    assert [call.table for call in hall.snapshot.ledger.all(Call)] == [1]
    phone.tap("No longer needed", "Offence")
    phone.choose("By which pair?", first)
    phone.tap("Record", "Confirm", "Type the score")

    phone.page.get_by_role("spinbutton", name=first).fill("14")
    phone.page.get_by_role("spinbutton", name=second).fill("11")
    phone.tap("Final result")
    phone.sees("14–11 is not finished")
    phone.page.get_by_role("spinbutton", name=first).fill("15")
    phone.tap("Final result", "Confirm")
    phone.sees_score(15, 11)
    assert hall.snapshot.match(state.id).score.talks == (1, 0)
    assert not list(hall.snapshot.ledger.all(Call))


def test_a_player_finds_their_table_without_javascript(hall, pick_up):
    state = hall.at_table(3)
    phone = pick_up(hall, "/", java_script_enabled=False)
    phone.page.get_by_label("Find my pair").fill(f"rui {state.pairs[0]}")
    phone.tap("Find")
    phone.sees("Table 3")
    phone.sees(f"Opponents: {state.pairs[1]} {hall.titles(state)[1]}")
