"""Asks the desk about an entry that a judge may have just made from a phone."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sueca_torneio.desk.kinds import Operation
from sueca_torneio.tournament.operations.repeats import PossibleRepeat, unless_repeated
from sueca_torneio.ui.kit.boxes import choose
from sueca_torneio.ui.session import Session
from sueca_torneio.views.match.questions import repeat_query


def do_unless_repeated(
    parent: QWidget, session: Session, operation: Operation, do: Callable[[Operation], object]
) -> bool:
    """Hands an operation to `do`; False if it was somebody else's entry again, and so dropped."""
    agreed = None
    while True:
        try:
            do(unless_repeated(operation, session.desk.clock, agreed))
        except PossibleRepeat as repeat:
            title, lines, yes, no = repeat_query(session.snapshot, repeat)
            text, options = "\n".join(lines), [(repeat.earlier.id, yes)]
            agreed = choose(parent, title, text, options, alarm=True, deliberate=True, cancel=no)
            if agreed is None:
                return False
        else:
            return True
