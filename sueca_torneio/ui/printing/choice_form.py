"""The form beside a document's preview, which each kind of event fills with its own choices."""

from abc import abstractmethod
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QSpinBox

from sueca_torneio.ledger.kind import S
from sueca_torneio.reports.print_request import ListedDocument
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.form import Form


class Request(Protocol):
    """A document, and the choices made about it."""

    @property
    def document(self) -> ListedDocument:
        """The document that is asked for."""


D = TypeVar("D", bound=ListedDocument)
R = TypeVar("R", bound=Request)
Field = TypeVar("Field", bound=Choice[Any] | QSpinBox)


class ChoiceForm(Form, Generic[S, D, R]):
    """Turns what is chosen about a document `D` into a request `R`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__(stacked=True)
        self.options: dict[str, Any] = {}  # the fields, by their names in a request

    @abstractmethod
    def offer(self, snapshot: S, document: D) -> None:
        """Fits the choices to the document and to the state of play."""

    @abstractmethod
    def request(self, document: D) -> R:
        """Returns a request for `document`, with the choices that are in sight."""

    def add_option(self, name: str, caption: str, field: Field) -> Field:
        """Adds the field for one of a request's choices, and returns it."""
        (field.changed if isinstance(field, Choice) else field.valueChanged).connect(self.changed)
        self.options[name] = field
        return self.add(caption, field)


def short_list() -> Choice[int | None]:
    """Makes a list that is no wider than the form, however long its options."""
    made: Choice[int | None] = Choice([(None, "")])
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return made
