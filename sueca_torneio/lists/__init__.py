"""Reads the lists of pairs that people bring, with room for a preview half way.

`grid_from_file` or `grid_from_text` makes a `Grid`, which can be mended, and `read_grid` makes
sign-ups and questions of it; `read_list` does both. For individuals those are `read_players` and
`read_player_list`. Nothing here knows who is already entered.
"""

from sueca_torneio.lists.files.calamine_child import read_workbook_if_asked
from sueca_torneio.lists.files.sources import grid_from_file, grid_from_text, read_list
from sueca_torneio.lists.pipeline import read_grid
from sueca_torneio.lists.players import read_player_list, read_players

__all__ = [
    "grid_from_file",
    "grid_from_text",
    "read_grid",
    "read_list",
    "read_player_list",
    "read_players",
    "read_workbook_if_asked",
]
