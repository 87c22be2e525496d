"""The tables of a .sueca file, as sqlmodel classes, each paired with the record that it stores.

A change here needs the same change in the latest migration, or a new one once that is released.
"""

from sueca_torneio.storage.schema import individuals, pairs, seasons, shared
from sueca_torneio.storage.schema.base import RecordRow

__all__ = ["ROW_NAMED", "ROW_OF", "individuals", "pairs", "seasons", "shared"]

ROW_OF = {row.record: row for row in RecordRow.__subclasses__()}
ROW_NAMED = {row.table_().name: row for row in ROW_OF.values()}
