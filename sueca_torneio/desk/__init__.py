"""The open tournament: the one door through which every change goes, and its history."""

from sueca_torneio.desk.door import Desk, Operation, Receipt
from sueca_torneio.desk.safekeeping import check_file, read_snapshot

__all__ = ["Desk", "Operation", "Receipt", "check_file", "read_snapshot"]
