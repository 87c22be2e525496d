"""A calendar in words: its rounds and their dates, its clashes, and what is on tonight."""

import datetime as dt
from collections.abc import Mapping, Sequence

from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.tournament.records import Timing
from sueca_torneio.tournament.season.dates import Agenda, clashes, round_dates
from sueca_torneio.tournament.season.earlier import rounds_played
from sueca_torneio.tournament.season.nights import night_of
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.views import names
from sueca_torneio.views.data_table import Column, DataTable, Row, cell_text, without_empty_columns
from sueca_torneio.views.results.standings import dated_round
from sueca_torneio.views.season.days import day_and_time, holiday


def rounds_title(stage: Stage, numbers: Sequence[int]) -> str:
    """Names some rounds: one or two in full, and of more the first and the last."""
    titles = [names.round_title(stage, number) for number in numbers]
    return listing(titles) if len(titles) <= 2 else f"{titles[0]} – {titles[-1]}"


def earlier_rounds(stage: Stage) -> list[tuple[int, str]]:
    """Lists the rounds after which there are standings to show, the latest first, with a title."""
    played = rounds_played(stage)[::-1] if stage.plan.has_standings else []
    return [(number, dated_round(stage, number, _("After {round}"))) for number in played]


def new_dates(before: Stage, after: Stage) -> dict[int, dt.datetime]:
    """Returns the rounds whose date differs between two states of a stage, with the later one."""
    return {
        n: starts for n, starts in round_dates(after).items() if starts != before.round_starts(n)
    }


def dates_table(stage: Stage, dates: Mapping[int, dt.datetime]) -> DataTable:
    """Lists rounds with the dates that they are to have, those that they had, and any holidays."""
    columns = (
        *(Column(names.round_heading([stage])), Column(_("Was on"))),
        *(Column(_("Date"), grows=True), Column(_("Holiday"))),
    )
    rows = tuple(
        Row(
            (
                *(names.round_title(stage, number), cell_text(stage.round_starts(number))),
                *(day_and_time(starts), holiday(night_of(starts))),
            ),
            key=number,
            strong=bool(holiday(night_of(starts))),
        )
        for number, starts in dates.items()
    )
    return without_empty_columns(DataTable(_("Calendar"), columns, rows))


def describe_new_clashes(before: Snapshot, after: Snapshot) -> list[str]:
    """Returns a sentence for each pair that a change would have play two matches at once."""
    known = {(each.pair, each.moved.id, each.other.id) for each in clashes(before)}
    sentence = _("{pair} would play twice at once: matches {first} and {second}, on {date}.")
    return [
        sentence.format(
            pair=names.pair_label(after, pair),
            first=moved.id,
            second=f"{other.id} ({names.match_round(after, other)})",
            date=cell_text(moved.match.starts),
        )
        for pair, moved, other in clashes(after)
        if (pair, moved.id, other.id) not in known
    ]


def describe_agenda(snapshot: Snapshot, agenda: Agenda) -> str:
    """Says what is on tonight, or else when the next night is; and what is left over."""
    sentences = []
    if tonight := _tonight(snapshot, agenda):
        sentences.append(_("Today: {matches}.").format(matches="; ".join(tonight)))
    elif agenda.next_start:
        sentence = _("Nothing to play today. Next: {date}.")
        sentences.append(sentence.format(date=day_and_time(agenda.next_start)))
    if late := len(agenda.overdue):
        sentence = ngettext("{count} match is overdue.", "{count} matches are overdue.", late)
        sentences.append(sentence.format(count=late))
    if undated := len(agenda.undated):
        sentence = ngettext(
            "{count} postponed match has no date.",
            "{count} postponed matches have no date.",
            undated,
        )
        sentences.append(sentence.format(count=undated))
    return " ".join(sentences)


def _tonight(snapshot: Snapshot, agenda: Agenda) -> list[str]:
    usual = [state.match for state in agenda.tonight if state.match.timing is Timing.WITH_ROUND]
    rounds = {(each.stage, each.round) for each in usual}
    rounds |= {(note.stage, note.round) for note in agenda.to_draw}
    parts = []
    for stage in snapshot.stages:
        if numbers := sorted(number for own, number in rounds if own == stage.number):
            title, time = rounds_title(stage, numbers), f"{stage.round_starts(numbers[0]):%H:%M}"
            parts.append(_("{rounds}, at {time}").format(rounds=title, time=time))
    if moved := len(agenda.tonight) - len(usual):
        text = ngettext("{count} match from another day", "{count} matches from other days", moved)
        parts.append(text.format(count=moved))
    return parts
