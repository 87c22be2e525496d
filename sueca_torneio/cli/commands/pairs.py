"""Entering pairs, and what can befall them."""

from argparse import ArgumentParser
from collections.abc import Collection
from pathlib import Path

from sueca_torneio.cli import console
from sueca_torneio.cli.commands.heats import add_heat_flags, import_heat, names_a_heat
from sueca_torneio.cli.declaring import Commands, Options, add_reason, change
from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.records import CASH
from sueca_torneio.tournament.operations import (
    absences,
    late,
    pairs,
    re_entry,
    registration,
    sign_ups,
    substitutions,
    tables,
)
from sueca_torneio.tournament.pair import Application
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.history.consequences import describe_open_bye
from sueca_torneio.views.pair_list import registration_warnings
from sueca_torneio.views.sign_ups import other_effects


def declare(commands: Commands) -> None:
    """Adds the commands that enter, change and withdraw pairs."""
    command = commands.add(
        "add", _add, _("Enter a pair, or one player of an event for individuals")
    )
    command.add_argument("players", nargs="+", metavar="PLAYER")
    for flag in ("--name", "--club", "--reserve"):
        command.add_argument(flag, default="", metavar="TEXT")
    command.add_argument("--seeded", type=int, default=0, metavar="RANK")
    _add_against(command)
    command = commands.add("import", _import, _("Enter the pairs of a spreadsheet or a text list"))
    command.add_argument("list", type=Path, metavar="LIST")
    command.add_argument("--club", default="", metavar="TEXT", help=_("for pairs that have none"))
    add_heat_flags(command)
    commands.add("remove", _remove, _("Remove a pair that is not in the draw"), "pair")
    commands.add("check-in", _check_in, _("Mark a pair as present"), "pair")
    command = commands.add("substitute", _substitute, _("Replace player 1 or 2"), "pair", "seat")
    command.add_argument("player", nargs="?", metavar="PLAYER", help=_("the reserve, if not given"))
    command.add_argument("--match", type=int, metavar="MATCH", help=_("for that match alone"))
    summary = _("Give a pair a fixed table, or none with 0")
    commands.add("fix-table", _fix_table, summary, "pair", "table")
    add_reason(commands.add("withdraw", _withdraw, _("Withdraw a pair"), "pair"))
    add_reason(commands.add("disqualify", _disqualify, _("Disqualify a pair"), "pair"))
    summary = _("Take back a withdrawal or disqualification")
    _add_against(commands.add("reinstate", _reinstate, summary, "pair"))
    summary = _("Seat a late pair against the pair with this round's bye")
    commands.add("take-bye", _take_bye, summary, "pair")
    summary = _("Put a beaten pair into the vacant place of a match")
    commands.add("put-back", _put_back, summary, "match", "pair")
    summary = _("Put a beaten pair into a vacant place, and take its re-entry fee")
    command = commands.add("re-enter", _re_enter, summary, "pair")
    command.add_argument("--match", type=int, metavar="MATCH")
    paying = command.add_mutually_exclusive_group()
    paying.add_argument("--method", default=CASH, metavar="TEXT")
    paying.add_argument("--owing", action="store_true", help=_("it pays later"))
    commands.add("take-out", _take_out, _("Take out a pair that was put back"), "pair")


def _add_against(command: ArgumentParser) -> None:
    summary = _("after the draw: play this pair, which had a bye")
    command.add_argument("--against", type=int, metavar="PAIR", help=summary)


def _add(options: Options) -> None:
    if len(options.players) != 2:
        options.misuse(_("give the names of both players of the pair"))
    first, second = options.players
    details = options.name, options.club, options.reserve
    application = Application(first, second, *details, seed=options.seeded)
    receipt = change(options, lambda now: pairs.register(now, [application], options.against))
    _warn_about(receipt.after, receipt.after.pairs.keys() - receipt.before.pairs.keys())


def _import(options: Options) -> None:
    from sueca_torneio.lists import read_list

    if names_a_heat(options):
        import_heat(options)
        return
    parsed = read_list(options.list)
    listed = sign_ups.with_club([*parsed.sign_ups.values()], options.club)
    receipt = change(options, lambda snapshot: sign_ups.take_in(snapshot, listed))
    effects = sign_ups.effects(receipt.before, listed)
    for warning in (*(each.text for each in parsed.warnings), *other_effects(effects)):
        console.warn(warning)
    # Those that the list itself puts on the waiting list are numbered last, and were just told of.
    new = sorted(receipt.after.pairs.keys() - receipt.before.pairs.keys())
    _warn_about(receipt.after, new[: effects.count(sign_ups.Effect.NEW)])


def _warn_about(snapshot: Snapshot, new: Collection[int]) -> None:
    for warning in registration_warnings(snapshot, new):
        console.warn(warning)
    for pair in sorted(new)[:1]:
        if bye := describe_open_bye(snapshot, pair):
            console.warn(f"{bye} (take-bye {pair})")


def _remove(options: Options) -> None:
    change(options, lambda snapshot: pairs.remove_pair(snapshot, options.pair))


def _check_in(options: Options) -> None:
    change(options, lambda snapshot: registration.check_in(snapshot, options.pair))


def _substitute(options: Options) -> None:
    def operation(snapshot: Snapshot) -> Change:
        joining = options.player or snapshot.pair(options.pair).reserve
        return substitutions.substitute(
            snapshot, options.pair, options.seat, joining, options.match
        )

    change(options, operation)


def _fix_table(options: Options) -> None:
    change(options, lambda snapshot: tables.fix_table(snapshot, options.pair, options.table))


def _withdraw(options: Options) -> None:
    change(options, lambda snapshot: absences.withdraw(snapshot, options.pair, options.reason))


def _disqualify(options: Options) -> None:
    change(options, lambda now: absences.withdraw(now, options.pair, options.reason, True))


def _reinstate(options: Options) -> None:
    change(options, lambda now: absences.reinstate(now, options.pair, options.against))


def _take_bye(options: Options) -> None:
    change(options, lambda snapshot: late.take_bye(snapshot, options.pair))


def _put_back(options: Options) -> None:
    change(options, lambda snapshot: late.put_back(snapshot, options.match, options.pair))


def _re_enter(options: Options) -> None:
    method = None if options.owing else options.method
    change(options, lambda now: re_entry.re_enter(now, options.pair, options.match, method))


def _take_out(options: Options) -> None:
    change(options, lambda snapshot: late.take_out(snapshot, options.pair))
