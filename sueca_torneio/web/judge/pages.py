"""What a judge's phone shows, as pieces of HTML."""

from sueca_torneio.game.cards import POINTS, Card, Suit, scoring_ranks
from sueca_torneio.game.claims import kept_deal, open_to_challenge
from sueca_torneio.game.plays import SIDES
from sueca_torneio.game.replay import replay
from sueca_torneio.game.validation import offence_kinds
from sueca_torneio.tournament.dealer import first_dealer, roles_in
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.match import cards, cross, plays
from sueca_torneio.views.match.card_faces import face
from sueca_torneio.views.regulation import words
from sueca_torneio.views.results.fixtures import by_table
from sueca_torneio.web.judge import forms
from sueca_torneio.web.judge.forms import Form
from sueca_torneio.web.templates import render

_CROSSES_IN_A_ROW = 4


def tables_page(permissions: Permissions) -> str:
    """Renders the list of a judge's matches."""
    return render(
        "judge_tables.html",
        permissions=permissions,
        snapshot=permissions.snapshot,
        in_play=by_table(permissions.in_play()),
        sides=SIDES,
    )


def match_page(permissions: Permissions, state: MatchState) -> str:
    """Renders a match: its score, its record, and the forms that apply to it now."""
    snapshot, rules, claim = permissions.snapshot, state.rules, state.pending_claim
    pack, local = rules.cards.pack, words.local_words(snapshot.regulation.words)
    return render(
        "judge_match.html",
        permissions=permissions,
        snapshot=snapshot,
        state=state,
        rules=rules,
        words=local,
        titles=plays.titles_of(snapshot, state),
        players=cards.seat_names(snapshot, state),
        open=state.status is Status.READY,
        crosses={
            s: cross.set_crosses(state.score, s, rules.match, _CROSSES_IN_A_ROW) for s in SIDES
        },
        record=plays.entries_table(snapshot, state),
        first_dealer=first_dealer(snapshot, state),
        roles=cards.who_does_what(snapshot, state).split(names.DOT),
        leader=roles_in(snapshot, state).leads,
        marks={marks: words.amount(marks, rules.match, local) for marks in rules.match.marks},
        pile=[(r, cards.rank_name(r, pack), POINTS[pack][r]) for r in scoring_ranks(pack)],
        offences={kind: plays.offence_word(kind) for kind in offence_kinds(rules)},
        claim=claim,
        kept=claim and kept_deal(claim, pack),
        challengeable=open_to_challenge(state.plays, rules),
        suits={suit: cards.suit_name(suit, pack) for suit in Suit},
    )


def pile_total(snapshot: Snapshot, state: MatchState, form: Form) -> str:
    """Renders the points of a pile being counted, and what that hand would do."""
    points = forms.read_pile(form, state.rules.cards.pack)
    asks, answer = state.rules.match.must_ask_about_tricks(points), form.text("all_tricks")
    effect = ""
    if answer or not asks:
        effect = plays.describe_outcome(
            snapshot, state, [*state.plays, forms.read_play(form, state.rules)]
        )
    return render("judge_pile.html", points=points, effect=effect, asks=asks, answer=answer)


def replay_so_far(snapshot: Snapshot, state: MatchState, form: Form) -> str:
    """Renders the tricks tapped in so far, what they prove, and the cards left."""
    pack, players = state.rules.cards.pack, cards.seat_names(snapshot, state)
    deal = forms.read_tricks(form, pack)
    if deal is None:
        return ""
    played = replay(deal, pack)
    pictured = [[Card(rank, suit) for rank in POINTS[pack]] for suit in Suit]
    return render(
        "judge_replay.html",
        deal=deal,
        played=played,
        players=players,
        pack=[[(c, cards.card_name(c, pack), face(c, pack)) for c in row] for row in pictured],
        tricks=cards.tricks_table(deal, played, players, pack),
        card_text=cards.card_text,
    )
