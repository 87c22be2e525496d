"""How a command is declared, and how it changes a file."""

import argparse
from collections.abc import Callable
from pathlib import Path

from sueca_torneio.cli import console
from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.kinds import Operation, open_pairs
from sueca_torneio.language import _
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.tournament.snapshot import Snapshot

Options = argparse.Namespace

COMMAND_LINE = Author(AuthorKind.COMMAND)


class Commands:
    """Collects the commands as each module declares its own."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._parsers = parser.add_subparsers(required=True, metavar="COMMAND")
        self.parsers: dict[str, argparse.ArgumentParser] = {}

    def add(
        self, name: str, run: Callable[[Options], object], summary: str, *numbers: str
    ) -> argparse.ArgumentParser:
        """Declares a command on an event's file, followed by whole `numbers` such as "match"."""
        command = self.add_without_file(name, run, summary)
        command.add_argument("file", type=Path, metavar="FILE", help=_("the tournament (.sueca)"))
        for number in numbers:
            command.add_argument(number, type=int, metavar=number.upper())
        return command

    def add_without_file(
        self, name: str, run: Callable[[Options], object], summary: str
    ) -> argparse.ArgumentParser:
        """Declares a command, and returns its parser for further arguments."""
        command = self._parsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        self.parsers[name] = command
        return command


def add_reason(command: argparse.ArgumentParser) -> None:
    """Gives a command the flag --reason."""
    command.add_argument("--reason", default="", metavar="TEXT", help=_("kept in the history"))


def change(options: Options, operation: Operation) -> Receipt[Snapshot]:
    """Opens the file, does one thing, closes it, and says what was done and what followed."""
    from sueca_torneio.tournament.consequences import consequences
    from sueca_torneio.views.history.consequences import knock_ons
    from sueca_torneio.views.history.pairs import describe_change

    with open_pairs(options.file, COMMAND_LINE) as desk:
        receipt = desk.do(operation)
    before, after = receipt.before, receipt.after
    if receipt.change is None:
        console.say(_("Nothing needed changing."))
        return receipt
    console.say(describe_change(after, receipt.change))
    followed = knock_ons(before, after, consequences(before, after))
    for warning in (*followed, *receipt.warnings, *desk.backups.collect_warnings()):
        console.warn(warning)
    return receipt
