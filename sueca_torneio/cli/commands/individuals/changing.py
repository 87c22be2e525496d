"""How a command changes an event for individuals: by its own operation, or as for pairs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import COMMAND_LINE, Commands, Handler, Options
from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.individuals import as_pairs_desk, open_individuals
from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author
from sueca_torneio.tournament.kind import PAIRS
from sueca_torneio.views.individuals.history import describe_change

P = ParamSpec("P")


def change(
    options: Options,
    operation: Callable[Concatenate[IndividualsSnapshot, P], Change],
    /,
    *args: P.args,
    **kw: P.kwargs,
) -> Receipt[IndividualsSnapshot]:
    """Opens the file, does one thing, closes it, and says what was done."""
    with open_individuals(options.file, COMMAND_LINE) as desk:
        receipt = desk.do(lambda now: operation(now, *args, **kw))
    done = receipt.change
    console.say(describe_change(receipt.after, done) if done else _("Nothing needed changing."))
    for warning in (*receipt.warnings, *desk.backups.collect_warnings()):
        console.warn(warning)
    return receipt


def pairs_handler(commands: Commands, name: str) -> Handler:
    """Returns the pairs' own handler of a command, made to work on an event for individuals."""
    return partial(_run_as_pairs, commands.handlers[name][PAIRS.code])


def refuse_flags(options: Options, *names: str) -> None:
    """Refuses the flags of a shared command that mean nothing here, if any was given."""
    for name in names:
        if getattr(options, name):
            sentence = _("{flag} does not apply to this event; leave it out.")
            raise Refusal(sentence.format(flag="--" + name.replace("_", "-")))


def _run_as_pairs(run: Handler, options: Options) -> None:
    options.open_pairs = _open_as_pairs
    run(options)


def _open_as_pairs(path: Path, holder: Author | None) -> PairsDesk:
    return as_pairs_desk(open_individuals(path, holder))
