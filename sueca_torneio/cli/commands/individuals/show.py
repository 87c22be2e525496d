"""The commands that read an event for individuals, for a person or for a program."""

from typing import Any

from sueca_torneio.cli import console
from sueca_torneio.cli.declaring import Commands, Options
from sueca_torneio.desk.individuals import open_individuals, read_individuals
from sueca_torneio.individuals.kind import INDIVIDUALS
from sueca_torneio.individuals.records import Presence
from sueca_torneio.individuals.sittings import ItalianaSitting, PartnersSitting, Sitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.individuals.standings import PlayerStanding
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.history import HistoryFilter
from sueca_torneio.views.individuals import progress, standings
from sueca_torneio.views.individuals.history import history_table
from sueca_torneio.views.individuals.names import as_number
from sueca_torneio.views.individuals.players import player_list
from sueca_torneio.views.individuals.rounds import round_table
from sueca_torneio.views.results.clubs import club_tables, clubs_of, rankings_json


def declare(commands: Commands) -> None:
    """Has these commands work on an event for individuals."""
    for name, run in {"show": _show, "why": _why, "history": _history}.items():
        commands.extend(name, INDIVIDUALS, run)


def _show(options: Options) -> None:
    snapshot = read_individuals(options.file)
    if options.json:
        console.say_json(_as_json(snapshot))
        return
    console.say(dotted(snapshot.event.name, progress.situation(snapshot)))
    for number in snapshot.rounds:
        console.say_table(round_table(snapshot, number))
    console.say_table((standings.standings_table if snapshot.rounds else player_list)(snapshot))
    if snapshot.finished:
        console.say_table(standings.ranking_table(snapshot))
        for clubs in club_tables(snapshot):
            console.say_table(clubs)
    console.say("\n" + progress.next_step(snapshot))


def _why(options: Options) -> None:
    console.say(standings.why_ranked(read_individuals(options.file), options.pair, options.other))


def _history(options: Options) -> None:
    with open_individuals(options.file, None) as desk:
        snapshot = desk.snapshot
        for number, find in ((options.match, snapshot.match), (options.pair, snapshot.player)):
            if number is not None:
                find(number)
        lines = desk.history(HistoryFilter(options.match, options.pair))
    console.say_table(history_table(snapshot, reversed(lines)))


def _as_json(snapshot: IndividualsSnapshot) -> dict[str, Any]:
    rows = [_row(line) for line in snapshot.standings]
    return {
        "kind": INDIVIDUALS.code,
        "name": snapshot.event.name,
        "game": snapshot.game,
        "finished": snapshot.finished,
        "players": [
            {
                "number": number,
                "name": snapshot.name_of(number),
                "club": player.club,
                "withdrawn": player.presence is not Presence.PLAYING,
                "paid_cents": snapshot.books.account(number).paid,
                "owed_cents": snapshot.books.account(number).owed,
            }
            for number, player in snapshot.players.items()
        ],
        "rounds": [
            {"round": number, "final": each.final, "resting": each.resting, "seed": each.seed}
            for number, each in snapshot.rounds.items()
        ],
        "matches": [_match(match) for match in snapshot.matches.values()],
        "standings": [{"stage": 1, "group": None, "rows": rows}] if rows else [],
        "rankings": rankings_json(clubs_of(snapshot)),
        "ranking": [{"place": place, "player": player} for place, player in snapshot.ranking],
    }


def _match(match: Sitting) -> dict[str, Any]:
    keys = ("id", "round", "table", "status", "players")
    fields = {key: getattr(match, key) for key in keys}
    if isinstance(match, ItalianaSitting):
        fields |= {"totals": match.score.totals, "hands": match.score.hands_played}
    elif isinstance(match, PartnersSitting):
        fields |= {"sets": match.state.score.sets}
    return fields


def _row(line: PlayerStanding) -> dict[str, float]:
    return {
        "place": line.place,
        "player": line.player,
        "played": line.played,
        **{measure.value: as_number(amount) for measure, amount in line.figures.items()},
        "adjustment": line.adjustment,
    }
