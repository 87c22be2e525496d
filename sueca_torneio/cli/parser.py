"""Gathers the commands that each module of `commands` declares, and reads a command line."""

import argparse
import re

from sueca_torneio import __version__
from sueca_torneio.cli.commands import (
    championship,
    consolation,
    draws,
    files,
    hall,
    individuals,
    matches,
    money,
    notice,
    pace,
    pairs,
    papers,
    replay,
    season,
    show,
)
from sueca_torneio.cli.declaring import Commands
from sueca_torneio.language import LANGUAGES, _

# What begins with a minus would be taken for a flag; with a true minus sign it is not.
_NEGATIVE_SCORE = re.compile(r"^-(?=\d+[-:x]-?\d)")
_NEGATIVE_AMOUNT = re.compile(r"^-(?=[\d€])")


def parse(arguments: list[str]) -> argparse.Namespace:
    """Reads a command line. Wrong usage exits with status 2."""
    if arguments[:1] in (["result"], ["running"], ["close"]):
        arguments = [_NEGATIVE_SCORE.sub("−", argument) for argument in arguments]
    if arguments[:1] in (["fee"], ["pay"], ["note-money"]):
        arguments = [_NEGATIVE_AMOUNT.sub("−", argument) for argument in arguments]
    parser, commands = _build()
    options, left_over = parser.parse_known_args(arguments)
    if left_over and (command := commands.parsers.get(arguments[0])):
        # Otherwise an optional number would have to come before every flag.
        return command.parse_intermixed_args(arguments[1:])
    return parser.parse_args(arguments) if left_over else options


def command_names() -> list[str]:
    """Lists every command."""
    return list(_build()[1].parsers)


def _build() -> tuple[argparse.ArgumentParser, Commands]:
    parser = argparse.ArgumentParser(
        prog="sueca-torneio",
        description=_("Runs a sueca tournament. With no command, or a file, it opens the window."),
        allow_abbrev=False,
    )
    parser.add_argument("--lang", choices=list(LANGUAGES), help=_("the language of the messages"))
    version = f"Sueca Torneio {__version__}"
    parser.add_argument("--version", action="version", version=version, help=_("show the version"))
    commands = Commands(parser)
    for module in (
        files,
        pairs,
        draws,
        consolation,
        season,
        matches,
        money,
        show,
        papers,
        notice,
        hall,
        pace,
        replay,
        individuals,
        championship,
    ):
        module.declare(commands)
    return parser, commands
