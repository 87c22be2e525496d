"""Entering players, and their leaving. A command's PAIR is here a player's number."""

from dataclasses import replace

from sueca_torneio.cli import console
from sueca_torneio.cli.commands.individuals.changing import change, refuse_flags
from sueca_torneio.cli.declaring import Commands, Options
from sueca_torneio.desk.door import Receipt
from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.individuals.operations import players
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.views.individuals.players import (
    known_already,
    registration_warnings,
    still_seated,
)


def declare(commands: Commands) -> None:
    """Has the commands that enter and withdraw pairs do so for players."""
    for name, run in {
        "add": _add,
        "import": _import,
        "remove": _remove,
        "check-in": _check_in,
        "withdraw": _withdraw,
        "disqualify": _disqualify,
        "reinstate": _reinstate,
    }.items():
        commands.extend(name, INDIVIDUALS, run)


def _add(options: Options) -> None:
    refuse_flags(options, "name", "reserve", "seeded", "against")
    if len(options.players) > 1:
        raise Refusal(_("Players enter this event alone; give one name, in quotation marks."))
    application = players.PlayerApplication(options.players[0], options.club)
    _warn_about(change(options, players.register, [application]))


def _import(options: Options) -> None:
    from sueca_torneio.lists import read_player_list

    parsed = read_player_list(options.list)
    listed = [replace(each, club=each.club or options.club) for each in parsed.applications]
    receipt = change(
        options, lambda now: players.register(now, players.not_yet_registered(now, listed))
    )
    for warning in parsed.warnings:
        console.warn(warning.text)
    if known := len(listed) - len(receipt.after.players) + len(receipt.before.players):
        console.warn(known_already(known))
    _warn_about(receipt)


def _warn_about(receipt: Receipt[IndividualsSnapshot]) -> None:
    new = receipt.after.players.keys() - receipt.before.players.keys()
    for warning in registration_warnings(receipt.after, new):
        console.warn(warning)


def _remove(options: Options) -> None:
    change(options, players.remove_player, options.pair)


def _check_in(options: Options) -> None:
    change(options, players.check_in, options.pair)


def _withdraw(options: Options, disqualified: bool = False) -> None:
    receipt = change(options, players.withdraw, options.pair, options.reason, disqualified)
    if warning := still_seated(receipt.after, options.pair):
        console.warn(warning)


def _disqualify(options: Options) -> None:
    _withdraw(options, disqualified=True)


def _reinstate(options: Options) -> None:
    refuse_flags(options, "against")
    change(options, players.reinstate, options.pair)
