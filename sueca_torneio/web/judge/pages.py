"""What a judge's phone shows, as pieces of HTML."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from sueca_torneio.game.cards import POINTS, Card, Suit, scoring_ranks
from sueca_torneio.game.plays import SIDES, OffenceKind, Side
from sueca_torneio.game.replay import Deal, replay
from sueca_torneio.game.rules import Rules, Signal
from sueca_torneio.game.validation import open_to_challenge
from sueca_torneio.game.written_deals import read_deal
from sueca_torneio.language import Refusal, current_language
from sueca_torneio.tournament.matches import MatchState, Status
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.tournament.regulation.settings import Words
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names
from sueca_torneio.views.match import cards, cross, plays
from sueca_torneio.views.match.card_faces import face
from sueca_torneio.views.progress import whereabouts
from sueca_torneio.views.regulation import words
from sueca_torneio.views.results.fixtures import by_table
from sueca_torneio.web.judge import forms
from sueca_torneio.web.judge.forms import Form
from sueca_torneio.web.templates import render

_CROSSES_IN_A_ROW = 4


@dataclass(frozen=True, slots=True)
class _Setting:
    """All that a match's forms depend on, and that no hand changes."""

    match: int
    where: str
    rules: Rules
    words: Words
    titles: tuple[str, ...]
    players: tuple[str, ...]
    first_dealer: int
    language: str


@dataclass(frozen=True, slots=True)
class _Half:
    """One pair's half of the board."""

    number: int
    title: str
    players: str
    score: int
    won: bool
    sets: list[cross.Figure]


def tables_page(permissions: Permissions) -> str:
    return render(
        "judge_tables.html",
        permissions=permissions,
        snapshot=permissions.snapshot,
        in_play=by_table(permissions.in_play()),
        sides=SIDES,
    )


def match_page(permissions: Permissions, state: MatchState) -> str:
    snapshot, rules = permissions.snapshot, state.rules
    setting = _Setting(
        state.id,
        whereabouts(state),
        rules,
        words.local_words(snapshot.regulation.words),
        tuple(plays.titles_of(snapshot, state)),
        tuple(cards.seat_names(snapshot, state)),
        cards.first_dealer(snapshot, state),
        current_language(),
    )
    return render(
        "judge_match.html",
        permissions=permissions,
        snapshot=snapshot,
        state=state,
        setting=setting,
        lasting_forms=_lasting_forms,
        open=state.status is Status.READY,
        halves=[_half(snapshot, state, side) for side in SIDES],
        record=plays.entries_table(snapshot, state),
        roles=cards.who_does_what(snapshot, state).split(names.DOT),
        leader=cards.leader_of(snapshot, state),
        claim=state.pending_claim,
        kept=_kept_tricks(state),
        challengeable=open_to_challenge(state.plays, state.recorded, rules),
        suits={suit: cards.suit_name(suit, rules.cards.pack) for suit in Suit},
    )


def pile_total(snapshot: Snapshot, state: MatchState, form: Form) -> str:
    points = forms.read_pile(form, state.rules.cards.pack)
    asks, answer = forms.needs_the_tricks(points, state.rules), form.text("all_tricks")
    effect = ""
    if answer or not asks:
        effect = plays.describe_outcome(
            snapshot, state, [*state.plays, forms.read_play(form, state.rules)]
        )
    return render("judge_pile.html", points=points, effect=effect, asks=asks, answer=answer)


def replay_so_far(snapshot: Snapshot, state: MatchState, form: Form) -> str:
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


@lru_cache(maxsize=256)
def _lasting_forms(setting: _Setting) -> str:
    """Most of a match's page, and the same from one hand to the next."""
    rules, pack = setting.rules, setting.rules.cards.pack
    marks = {n: words.amount(n, rules.match, setting.words) for n in rules.match.marks}
    pile = [(r, cards.rank_name(r, pack), POINTS[pack][r]) for r in scoring_ranks(pack)]
    offences = {kind: plays.offence_word(kind) for kind in OffenceKind}
    if rules.conduct.signal is Signal.ALLOWED:
        del offences[OffenceKind.SIGNAL]
    hands = render("judge_hand.html", setting=setting, marks=marks, pile=pile)
    return hands + render("judge_incidents.html", setting=setting, offences=offences)


def _kept_tricks(state: MatchState) -> Deal | None:
    if state.pending_claim and state.pending_claim.cards:
        # They cannot be read if the regulation has since been given another pack.
        with suppress(Refusal):
            return read_deal(state.pending_claim.cards, state.rules.cards.pack)
    return None


def _half(snapshot: Snapshot, state: MatchState, side: Side) -> _Half:
    pair, score, rules = snapshot.pairs[state.pairs[side]], state.score, state.rules.match
    marks = [each[side] for each in score.sets]
    if not score.set_open and not score.ending:
        marks.append(0)
    peaks = [each[side] for each in score.peaks] + [0] * len(marks)
    room = cross.capacity(rules)
    figures = [
        cross.crosses(room, min(own, 99), min(peak, 99), _CROSSES_IN_A_ROW)
        for own, peak in zip(marks, peaks, strict=False)
        if not rules.by_points
    ]
    players = pair.players if pair.name else ""
    won = score.finished and score.winner is side
    return _Half(pair.id, pair.title, players, score.current[side], won, figures)
