"""The commands for draws, stages, tables, adjustments and play-offs."""

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import Commands, Options, add_reason, change
from sueca_torneio.language import _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change
from sueca_torneio.system.chance import fresh_seed
from sueca_torneio.tournament.draw.draft import stored_draft, waiting_draft
from sueca_torneio.tournament.draw.next_draw import make_draft
from sueca_torneio.tournament.operations import absences, draws, registration, standings, tables
from sueca_torneio.tournament.records import Draw, Timing
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views.draw_method import draw_method
from sueca_torneio.views.pair_list import not_checked_in


def declare(commands: Commands) -> None:
    """Adds these commands to the parser."""
    command = commands.add("draw", _draw, _("Draw and publish whatever comes next"))
    command.add_argument("--seed", type=int, metavar="N")
    for flag, summary in (
        ("--anyway", _("draw the next round with results outstanding")),
        ("--all-rounds", _("draw every round at once, where they are paired by lot")),
        ("--allow-rematches", _("allow the fewest rematches, if no other round is left")),
    ):
        command.add_argument(flag, action="store_true", help=summary)
    add_reason(commands.add("undraw", _undraw, _("Take back the last draw")))
    add_reason(commands.add("end-stage", _end_stage, _("End the stage, and rank it as it stands")))
    commands.add("resume-stage", _resume_stage, _("Go on with a stage that was ended early"))
    commands.add("open-round", _open_round, _("Open a round ahead of its turn"), "round")
    commands.add("move", _move, _("Move a match to another table"), "match", "table")
    commands.add("bring-forward", _bring_forward, _("Have a match played now"), "match")
    commands.add("close-table", _close_table, _("Stop using a table"), "table")
    commands.add("reopen-table", _reopen_table, _("Use a closed table again"), "table")
    summary = _("Add to a pair's first measure, or subtract from it")
    add_reason(commands.add("adjust", _adjust, summary, "pair", "amount"))
    summary = _("Record a play-off between level pairs, best first")
    command = commands.add("settle", _settle, summary, "pair")
    command.add_argument("others", nargs="+", type=int, metavar="PAIR")
    command.add_argument("--lot", action="store_true", help=_("draw their order by lot"))


def _draw(options: Options) -> None:
    def operation(snapshot: Snapshot) -> Change:
        waiting = waiting_draft(snapshot)
        if waiting and options.seed is None and not options.all_rounds:
            return draws.publish(snapshot, waiting)
        draft = make_draft(
            snapshot,
            fresh_seed() if options.seed is None else options.seed,
            anyway=options.anyway,
            all_rounds=options.all_rounds,
            allow_rematches=options.allow_rematches,
        )
        return draws.discard(snapshot) if stored_draft(snapshot) else draws.publish(snapshot, draft)

    receipt = change(options, operation)
    if receipt.change and receipt.change.action is Action.DISCARD_DRAFT:
        receipt = change(options, operation)
    draw = receipt.after.stages[-1].layout.draws[-1]
    console.say(draw_method(receipt.after, draw))
    if absent := registration.missing(receipt.before):
        console.warn(not_checked_in(absent))


def _undraw(options: Options) -> None:
    def operation(snapshot: Snapshot) -> Change:
        last = max(snapshot.ledger.all(Draw), key=lambda draw: draw.id, default=None)
        return draws.take_back(snapshot, options.reason, last)

    change(options, operation)


def _end_stage(options: Options) -> None:
    change(options, lambda snapshot: absences.end_stage(snapshot, options.reason))


def _resume_stage(options: Options) -> None:
    change(options, absences.resume_stage)


def _open_round(options: Options) -> None:
    change(options, lambda now: tables.open_round(now, len(now.stages) or 1, options.round))


def _move(options: Options) -> None:
    change(options, lambda snapshot: tables.move(snapshot, options.match, options.table))


def _bring_forward(options: Options) -> None:
    change(options, lambda now: tables.set_timing(now, options.match, Timing.BROUGHT_FORWARD))


def _close_table(options: Options) -> None:
    change(options, lambda snapshot: tables.close_table(snapshot, options.table))


def _reopen_table(options: Options) -> None:
    change(options, lambda snapshot: tables.reopen_table(snapshot, options.table))


def _adjust(options: Options) -> None:
    details = options.pair, options.amount, options.reason
    change(options, lambda now: standings.adjust(now, len(now.stages) or 1, *details))


def _settle(options: Options) -> None:
    level = [options.pair, *options.others]
    if options.lot:
        change(options, lambda snapshot: standings.settle_by_lot(snapshot, level, fresh_seed()))
    else:
        change(options, lambda snapshot: standings.settle(snapshot, level))
