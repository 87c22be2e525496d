"""What the window's frame needs to know of a kind of event. The kinds are in `ui.kinds`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from PySide6.QtWidgets import QMenu, QWidget

from sueca_torneio.desk.door import Desk
from sueca_torneio.ledger.kind import EventKind, S
from sueca_torneio.ui.frame.header import Guidance
from sueca_torneio.ui.frame.session import EventWords
from sueca_torneio.ui.frame.workspace import SessionT, SidebarPage, Workspace


@dataclass(frozen=True, slots=True)
class EventUi(Generic[S, SessionT]):
    """All that is particular to one kind of event in the window."""

    kind: EventKind[S]
    words: EventWords[S]
    session: Callable[[Desk[S], EventWords[S]], SessionT]  # BaseSession, or a subclass of it
    pages: Sequence[SidebarPage[SessionT]]
    first_page: Callable[[S], str]
    guidance: Callable[[SessionT], Guidance]
    # Has a new workspace answer the signals that the kind's session adds.
    connect: Callable[[Workspace[SessionT]], object] = lambda _workspace: None
    # Takes back the last change; a kind may first ask about what that would disturb.
    undo: Callable[[QWidget, SessionT], None] = lambda _parent, session: session.undo()
    # Adds the kind's own items, such as printing, to the File menu.
    fill_file_menu: Callable[[QMenu, SessionT], None] = lambda _menu, _session: None


@dataclass(frozen=True, slots=True)
class Registry:
    """The kinds of event that the window can hold, and what it offers before one is open."""

    uis: list[EventUi[Any, Any]]
    new_event: Callable[[QWidget], Desk[Any] | None]  # None if the person thought better of it
    demonstration: Callable[[QWidget], Desk[Any] | None]
    blank_sheets: Callable[[QWidget], None]

    def ui_of(self, desk: Desk[Any]) -> EventUi[Any, Any]:
        """Returns how the window shows an open event."""
        return next(ui for ui in self.uis if ui.kind is desk.kind)
