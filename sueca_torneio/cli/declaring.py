"""How a command is declared, and how it changes a file."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from sueca_torneio.cli import console
from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.kinds import Operation, kind_of_file, open_pairs
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.ledger.kind import EventKind
from sueca_torneio.tournament.kind import PAIRS
from sueca_torneio.tournament.snapshot import Snapshot

Options = argparse.Namespace
Handler = Callable[[Options], object]

COMMAND_LINE = Author(AuthorKind.COMMAND)


class Commands:
    """Collects the commands as each module declares its own."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._parsers = parser.add_subparsers(required=True, metavar="COMMAND")
        self.parsers: dict[str, argparse.ArgumentParser] = {}
        self.handlers: dict[str, dict[str, Handler]] = {}  # by command, and by the kind's code

    def add(
        self,
        name: str,
        run: Handler,
        summary: str,
        *numbers: str,
        kind: EventKind[Any] | None = PAIRS,
    ) -> argparse.ArgumentParser:
        """Declares a command on an event's file, followed by whole `numbers` such as "match".

        It is for one `kind` of event until another `extend`s it; with None, for every kind.
        """
        if kind:
            self.handlers[name] = {kind.code: run}
            run = partial(_run_by_kind, name, self.handlers[name])
        command = self.add_without_file(name, run, summary)
        command.set_defaults(open_pairs=open_pairs, misuse=command.error)
        command.add_argument("file", type=Path, metavar="FILE", help=_("the tournament (.sueca)"))
        for number in numbers:
            command.add_argument(number, type=int, metavar=number.upper())
        return command

    def extend(self, name: str, kind: EventKind[Any], run: Handler) -> argparse.ArgumentParser:
        """Has a declared command work on another kind of event, and returns its parser."""
        self.handlers[name][kind.code] = run
        return self.parsers[name]

    def add_without_file(self, name: str, run: Handler, summary: str) -> argparse.ArgumentParser:
        """Declares a command, and returns its parser for further arguments."""
        command = self._parsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        self.parsers[name] = command
        return command


def _run_by_kind(name: str, handlers: dict[str, Handler], options: Options) -> None:
    """Runs the handler for the file's kind of event, or refuses if there is none."""
    kind = kind_of_file(options.file)
    if kind is None:
        # Opening it will say what is wrong with the file.
        next(iter(handlers.values()))(options)
    elif kind.code in handlers:
        handlers[kind.code](options)
    else:
        sentence = _("The command {command} does not apply to {file}, which holds {kind}.")
        raise Refusal(sentence.format(command=name, file=options.file.name, kind=_(kind.title)))


def add_reason(command: argparse.ArgumentParser) -> None:
    """Gives a command the flag --reason."""
    command.add_argument("--reason", default="", metavar="TEXT", help=_("kept in the history"))


def change(options: Options, operation: Operation) -> Receipt[Snapshot]:
    """Opens the file, does one thing, closes it, and says what was done and what followed.

    Another kind of event can have it run on its own file, by setting `options.open_pairs`.
    """
    from sueca_torneio.tournament.consequences import consequences
    from sueca_torneio.views.history.consequences import knock_ons
    from sueca_torneio.views.history.pairs import describe_change

    with options.open_pairs(options.file, COMMAND_LINE) as desk:
        receipt: Receipt[Snapshot] = desk.do(operation)
    before, after = receipt.before, receipt.after
    if receipt.change is None:
        console.say(_("Nothing needed changing."))
        return receipt
    console.say(describe_change(after, receipt.change))
    followed = knock_ons(before, after, consequences(before, after))
    for warning in (*followed, *receipt.warnings, *desk.backups.collect_warnings()):
        console.warn(warning)
    return receipt
