"""How each type of field is spread over columns of plain numbers and text, and gathered again."""

import datetime as dt
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from enum import Enum
from functools import cache, lru_cache
from typing import Any, get_args, get_type_hints

from sueca_torneio.game import plays
from sueca_torneio.game.plays import Play, SetScore
from sueca_torneio.tournament.records import LoserOf, Source, WinnerOf
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.toml_file import read_regulation, write_regulation

PLAYS: dict[str, type[Play]] = {
    "points": plays.PointsHand,
    "marks": plays.MarksHand,
    "redeal": plays.Redeal,
    "claim": plays.Claim,
    "offence": plays.Offence,
    "typed_score": plays.TypedScore,
    "running_score": plays.RunningScore,
    "closing_score": plays.ClosingScore,
    "no_show": plays.NoShow,
}
_PLAY_CODES = {kind: code for code, kind in PLAYS.items()}
_PLAY_FIELDS = tuple(dict.fromkeys(each.name for kind in PLAYS.values() for each in fields(kind)))


@dataclass(frozen=True, slots=True)
class Columns:
    """The columns of one field. `gather` takes one argument for each of them."""

    names: tuple[str, ...]
    spread: Callable[[Any], Sequence[Any]]
    gather: Callable[..., Any] | None = None  # None: the one column is the value as it is
    unpack: Callable[[str], Any] | None = None  # gathers from the columns as one JSON array


def columns_of(kind: Any) -> dict[str, Columns]:
    return _columns_of(kind)


@cache
def _columns_of(kind: Any) -> dict[str, Columns]:
    hints = get_type_hints(kind)
    return {each.name: _columns(each.name, hints[each.name]) for each in fields(kind)}


def _columns(name: str, hint: Any) -> Columns:
    if hint == Play:
        return Columns((name, *_PLAY_FIELDS), _spread_play, _gather_play, _gather_packed_play)
    if hint == Source:
        names = (f"{name}_pair", f"{name}_winner_of", f"{name}_loser_of")
        return Columns(names, _spread_source, _gather_source)
    if type(None) in get_args(hint):
        hint = get_args(hint)[0]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return _converted(name, lambda member: member.value, cache(hint))
    if hint in _CONVERSIONS:
        return _converted(name, *_CONVERSIONS[hint])
    return Columns((name,), lambda value: (value,))


def _converted(name: str, write: Callable[[Any], Any], read: Callable[[Any], Any]) -> Columns:
    return Columns(
        (name,),
        lambda value: (None if value is None else write(value),),
        lambda cell: None if cell is None else read(cell),
    )


def _read_sets(text: str) -> tuple[SetScore, ...]:
    return tuple((int(first), int(second)) for first, second in json.loads(text))


_CONVERSIONS: dict[Any, tuple[Callable[[Any], Any], Callable[[Any], Any]]] = {
    bool: (int, bool),
    dt.date: (dt.date.isoformat, dt.date.fromisoformat),
    dt.datetime: (dt.datetime.isoformat, dt.datetime.fromisoformat),
    Regulation: (write_regulation, read_regulation),
    tuple[int, ...]: (json.dumps, lambda text: tuple(map(int, json.loads(text)))),
    tuple[SetScore, ...]: (json.dumps, _read_sets),
}


def _spread_source(source: Source) -> tuple[int | None, int | None, int | None]:
    if isinstance(source, WinnerOf):
        return None, source.match, None
    if isinstance(source, LoserOf):
        return None, None, source.match
    return source, None, None


def _gather_source(pair: Any, winner_of: Any, loser_of: Any) -> Any:
    if winner_of is not None:
        return WinnerOf(winner_of)
    return pair if loser_of is None else LoserOf(loser_of)


def _spread_play(play: Play) -> tuple[Any, ...]:
    cells = {
        name: columns.spread(getattr(play, name))[0]
        for name, columns in columns_of(type(play)).items()
    }
    return _PLAY_CODES[type(play)], *map(cells.get, _PLAY_FIELDS)


# Twenty thousand hands are a hundred or so different plays, so equal ones share one object.
@lru_cache(maxsize=4096)
def _gather_packed_play(cells: str) -> Play:
    return _gather_play(*json.loads(cells))


def _gather_play(code: str, *row: Any) -> Play:
    cells = dict(zip(_PLAY_FIELDS, row, strict=True))
    values: dict[str, Any] = {
        name: columns.gather(cells[name]) if columns.gather else cells[name]
        for name, columns in columns_of(PLAYS[code]).items()
    }
    return PLAYS[code](**values)
