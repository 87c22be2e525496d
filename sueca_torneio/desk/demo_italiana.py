"""A made-up evening of sueca italiana, played through the same door as a real one."""

from functools import partial
from pathlib import Path
from random import Random

from sueca_torneio.desk.door import Desk
from sueca_torneio.desk.individuals import create_individuals
from sueca_torneio.individuals.draft import make_draft
from sueca_torneio.individuals.italiana import Bid
from sueca_torneio.individuals.operations import draws, event, hands, players
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.individuals.toml_file import read_regulation
from sueca_torneio.language import _
from sueca_torneio.ledger.history import Author

_SEED = 111_124
_REGULATION = "individuals = { rounds = 2, final = true }\nitaliana = { hands = 5 }"
_PLAYERS = (
    *("Ana Reis", "Rui Mota", "Carlos Pinto", "Berta Sá", "Lúcia Faria", "Odete Brás", "João Leal"),
    *("Tomás Vaz", "Abílio Rocha", "Inês Couto", "Mário Paiva", "Álvaro Neto", "Graça Pires"),
    "Hélder Luz",
)


def start_italiana(path: Path, holder: Author) -> Desk[IndividualsSnapshot]:
    """Makes the demonstration, and leaves it open with its second round under way."""
    first = event.create(
        _("An evening of sueca italiana (demonstration)"), read_regulation(_REGULATION)
    )
    desk, lot = create_individuals(path, first, holder), Random(_SEED)
    try:
        listed = [players.PlayerApplication(name) for name in _PLAYERS]
        desk.do(lambda now: players.register(now, listed))
        while len(desk.snapshot.by_round) < 2:
            _go_on(desk, lot)
        for _turn in range(2):
            _go_on(desk, lot)
    except BaseException:
        desk.close()
        raise
    desk.forget_undo()
    return desk


def finish_italiana(desk: Desk[IndividualsSnapshot]) -> None:
    """Plays the demonstration to its end."""
    lot = Random(_SEED)
    while not desk.snapshot.finished:
        _go_on(desk, lot)


def _go_on(desk: Desk[IndividualsSnapshot], lot: Random) -> None:
    """Plays a hand at every table that has one left, or else draws the next round."""
    if not desk.snapshot.unfinished:
        desk.do(lambda now: draws.publish(now, make_draft(now, _SEED)))
        return
    for match in desk.snapshot.unfinished:
        bidder, partner = lot.sample(range(len(match.players)), 2)
        play = Bid(bidder, lot.randrange(61, 85), partner, lot.randrange(55, 105))
        desk.do(partial(hands.record, match=match.id, play=play))
