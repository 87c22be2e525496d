"""Checking one hand, card by card, from a text file."""

from dataclasses import replace
from pathlib import Path

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import Commands, Options
from sueca_torneio.game.dealing import SEATS
from sueca_torneio.game.replay import replay
from sueca_torneio.game.rules import Pack
from sueca_torneio.game.written_deals import read_deal
from sueca_torneio.language import Refusal, SystemFailure, _
from sueca_torneio.language.decoding import decode
from sueca_torneio.views.match.cards import tricks_table

_LARGEST_BYTES = 64_000


def declare(commands: Commands) -> None:
    """Adds the `replay` command."""
    command = commands.add_without_file("replay", _replay, _("Check one hand, card by card"))
    command.add_argument("deal", type=Path, metavar="DEAL")
    command.add_argument("--pack", choices=[pack.value for pack in Pack], default=Pack.FRENCH)
    command.add_argument("--json", action="store_true")


def _replay(options: Options) -> None:
    pack = Pack(options.pack)
    deal = replace(read_deal(_text(options.deal), pack), leader=0)
    played = replay(deal, pack)
    taken = [played.taken_by(side) for side in (0, 1)]
    points = [sum(trick.points for trick in tricks) for tricks in taken]
    if not options.json:
        seats = [_("Seat {seat}").format(seat=seat + 1) for seat in range(SEATS)]
        console.say_table(tricks_table(deal, played, seats, pack))
        sentence = _("Seats 1 and 3 have {first} points; seats 2 and 4 have {second}.")
        console.say(sentence.format(first=points[0], second=points[1]))
        return
    renuncias = [
        {"seat": each.seat + 1, "trick": each.trick, "suit": each.suit, "shown_in": each.shown_in}
        for each in played.renuncias
    ]
    console.say_json({"points": points, "tricks": [*map(len, taken)], "renuncias": renuncias})


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_BYTES + 1)
    except OSError as error:
        sentence = _("The file {file} could not be read; check its name and its folder.")
        raise SystemFailure(sentence.format(file=path)) from error
    if len(data) > _LARGEST_BYTES:
        raise Refusal(_("The file {file} is too large to be one hand.").format(file=path.name))
    return decode(data, Refusal(_("The file {file} is not plain text.").format(file=path.name)))
