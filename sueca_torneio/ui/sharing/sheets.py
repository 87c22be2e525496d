"""Shares a post's lines out among pictures, so that none is left out and none is crowded."""

from dataclasses import dataclass
from math import ceil

from sueca_torneio.views.sharing.post import Line, Post, Section, Topic

_MOST_ROWS = 18
_MOST_ON_A_PODIUM = 8


@dataclass(frozen=True, slots=True)
class Sheet:
    """What one picture shows of a section: its lines, with a string for each group's heading."""

    section: Section
    rows: tuple[Line | str, ...]
    part: str  # such as "2/3", where the section takes several


def sheets_of(post: Post) -> list[Sheet]:
    """Lists the pictures of a post. A group is split only if it is too long for one."""
    sheets = []
    for section in post.sections:
        parts = _parts(section)
        for number, rows in enumerate(parts, 1):
            sheets.append(Sheet(section, tuple(rows), f"{number}/{len(parts)}" * (len(parts) > 1)))
    return sheets


def _parts(section: Section) -> list[list[Line | str]]:
    most = _MOST_ON_A_PODIUM if section.topic is Topic.PODIUM else _MOST_ROWS
    runs: list[list[Line | str]] = []
    for group, lines in section.groups():
        heading = [group] if group else []
        size = ceil(len(lines) / ceil(len(lines) / (most - len(heading))))
        runs += ([*heading, *lines[start : start + size]] for start in range(0, len(lines), size))
    # As few pictures as will do, and then as evenly filled as they can be.
    fewest = len(_packed(runs, most))
    tried = (_packed(runs, room) for room in range(max(map(len, runs)), most + 1))
    return next(parts for parts in tried if len(parts) == fewest)


def _packed(runs: list[list[Line | str]], room: int) -> list[list[Line | str]]:
    parts: list[list[Line | str]] = [[]]
    for run in runs:
        if len(parts[-1]) + len(run) > room:
            parts.append([])
        parts[-1] += run
    return parts
