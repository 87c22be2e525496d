"""A made-up tournament, played through the same door as a real one."""

import datetime as dt
from functools import partial
from pathlib import Path
from random import Random

from sueca_torneio.desk.kinds import PairsDesk, create_pairs
from sueca_torneio.game.plays import SIDES, Claim, Play, PointsHand, Ruling, TypedScore
from sueca_torneio.game.score import for_side
from sueca_torneio.language import _
from sueca_torneio.ledger.history import Author
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.formats.groups import Groups
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations import draws, entries, event, pairs, payments, standings
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.progress import Task, progress
from sueca_torneio.tournament.records import LAST_PLACE
from sueca_torneio.tournament.regulation.settings import Regulation, Venue

_SEED = 240_624
_PAIRS = (
    ("Os Ases", "Ana Reis", "Rui Mota", "Vale Fundo"),
    ("Trunfo Seco", "Carlos Pinto", "Berta Sá", "Outeiro"),
    ("As Manilhas", "Lúcia Faria", "Odete Brás", "Ribeira"),
    ("Copas & Cª", "João Leal", "Tomás Vaz", "Vale Fundo"),
    ("Os Primos", "Abílio Rocha", "Nuno Rocha", "Souto"),
    ("Bisca Lambida", "Inês Couto", "Mário Paiva", "Outeiro"),
    ("Reis da Mesa", "Álvaro Neto", "Zé Barros", "Ribeira"),
    ("Vaza Cheia", "Graça Pires", "Hélder Luz", "Souto"),
    ("", "Fernanda Gil", "Artur Melo", "Vale Fundo"),
    ("Paus para Toda a Obra", "Simão Teles", "Duarte Rego", "Outeiro"),
    ("Damas de Ouros", "Celeste Maia", "Irene Lobo", "Ribeira"),
    ("Os do Coreto", "Vítor Amaral", "Joaquim Serra", "Souto"),
    ("Sem Trunfo", "Rosa Quintas", "Paulo Seixas", "Vale Fundo"),
    ("Bandeira Hasteada", "Manuel Tavares", "Alice Góis", "Outeiro"),
    ("Quatro Riscos", "Edite Moura", "Tiago Lemos", "Ribeira"),
    ("Os Calados", "Baltasar Cruz", "Olga Freire", "Souto"),
)
_REGULATION = Regulation(
    venue=Venue(tables=8),
    stages=(Groups(groups=4, qualify=2), Knockout(third_place=True)),
)
_POINTS = (*range(20, 60, 3), 60, *range(62, 102, 3), 8, 110)


def start_demo(path: Path, holder: Author) -> PairsDesk:
    """Makes the demonstration, and leaves it open with the quarter-finals under way."""
    first = event.create(
        _("Midsummer Festival (demonstration)"),
        _REGULATION,
        dt.date(dt.date.today().year, 6, 24),
        _("Parish hall"),
        _("Festival committee"),
    )
    desk, lot = create_pairs(path, first, holder), Random(_SEED)
    try:
        listed = [Application(one, two, name, club) for name, one, two, club in _PAIRS]
        desk.do(partial(pairs.register, applications=listed))
        desk.do(partial(payments.set_fees, fee_cents=1000, member_fee_cents=None))
        desk.do(lambda now: payments.set_paid(now, [*now.pairs][:-2], paid=True))
        prizes = {1: _("Two lambs"), 2: _("Two hams"), LAST_PLACE: _("A new pack of cards")}
        desk.do(partial(event.set_prizes, prizes=prizes))
        while len(desk.snapshot.stages) < 2:
            _go_on(desk, lot)
        for state, hands in zip(desk.snapshot.due, (99, 9, 6), strict=False):
            _play_hands(desk, state, lot, hands)
    except BaseException:
        desk.close()
        raise
    desk.forget_undo()
    return desk


def finish_demo(desk: PairsDesk) -> None:
    """Plays the demonstration to its end."""
    lot = Random(_SEED)
    while not desk.snapshot.finished:
        _go_on(desk, lot)


def _go_on(desk: PairsDesk, lot: Random) -> None:
    snapshot = desk.snapshot
    now = progress(snapshot)
    if now.task is Task.DRAW:
        desk.do(partial(draws.publish, draft=make_draft(snapshot, _SEED)))
    elif now.task is Task.SETTLE:
        desk.do(partial(standings.settle_by_lot, pairs=now.tie, seed=_SEED))
    elif now.stage == 1:
        score = for_side(lot.choice(SIDES), 15, lot.randrange(3, 15))
        _record(desk, snapshot.due[0], TypedScore((score,)))
    else:
        _play_hands(desk, snapshot.due[0], lot, 99)


def _play_hands(desk: PairsDesk, state: MatchState, lot: Random, hands: int) -> None:
    for number in range(hands):
        if desk.snapshot.states[state.id].score.finished:
            return
        play: Play = PointsHand(lot.choice(_POINTS))
        if number == 4 and state.table == 2:
            play = Claim(lot.choice(SIDES), Ruling.UPHELD)
        _record(desk, state, play)


def _record(desk: PairsDesk, state: MatchState, play: Play) -> None:
    desk.do(partial(entries.record, match=state.id, play=play))
