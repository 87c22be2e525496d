"""Reads the lists of pairs that people bring, in two steps with room for a preview between.

`grid_from_file` or `grid_from_text` makes a `Grid`, which can be mended; `read_grid` makes pairs of
it. `read_list` does both at once. Nothing here knows who is already entered.
"""

from sueca_torneio.lists.applications import ListedPair, ParsedList, read_grid
from sueca_torneio.lists.files.calamine_child import read_workbook_if_asked
from sueca_torneio.lists.files.sources import grid_from_file, grid_from_text, read_list
from sueca_torneio.lists.grid import Grid, Omission, Row
from sueca_torneio.lists.remarks import Remark
from sueca_torneio.lists.roles import Role, heading
from sueca_torneio.lists.template import write_template

__all__ = [
    "Grid",
    "ListedPair",
    "Omission",
    "ParsedList",
    "Remark",
    "Role",
    "Row",
    "grid_from_file",
    "grid_from_text",
    "heading",
    "read_grid",
    "read_list",
    "read_workbook_if_asked",
    "write_template",
]
