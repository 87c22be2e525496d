"""Small dialogs that tell something or ask one thing. Undo is better than "are you sure?"."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from sueca_torneio.language import Problem, Refusal, _
from sueca_torneio.tournament.limits import MAX_NOTE
from sueca_torneio.ui.kit.buttons import Look
from sueca_torneio.ui.kit.dialog import Dialog
from sueca_torneio.ui.kit.fields import text_field
from sueca_torneio.ui.kit.form import FieldRefusal, Form
from sueca_torneio.ui.kit.icons import IconWidget
from sueca_torneio.ui.kit.layout import STRETCH, column, row
from sueca_torneio.ui.kit.text import Style, literal, paragraph
from sueca_torneio.ui.kit.theme import Colour

T = TypeVar("T")


def tell(parent: QWidget | None, title: str, text: str, *, alarm: bool = False) -> None:
    """Shows a message, and waits until it is closed."""
    _box(parent, title, text, "", alarm=alarm).run()


def tell_problem(parent: QWidget | None, problem: Problem) -> None:
    """Shows a problem in a box, unless it is already shown beside its field."""
    if not isinstance(problem, FieldRefusal):
        refused = isinstance(problem, Refusal)
        title = _("That cannot be done") if refused else _("Something is in the way")
        tell(parent, title, str(problem), alarm=True)


@contextmanager
def showing_problems(parent: QWidget | None) -> Iterator[None]:
    """Catches a Problem raised inside the block, and tells it in a box."""
    try:
        yield
    except Problem as problem:
        tell_problem(parent, problem)


def ask(
    parent: QWidget | None, title: str, text: str, confirm: str, *, danger: bool = False
) -> bool:
    """Asks whether to go on. `confirm` is a verb; where there is `danger`, Enter cancels."""
    box = _box(
        parent, title, text, confirm, alarm=danger, look=Look.DANGER if danger else Look.PRIMARY
    )
    (box.cancel_button if danger else box.confirm_button).setFocus()
    return box.run()


def choose(
    parent: QWidget | None,
    title: str,
    text: str,
    options: Sequence[tuple[T, str]],
    *,
    alarm: bool = False,
    deliberate: bool = False,
    cancel: str = "",
) -> T | None:
    """Offers a button for each (value, verb), and returns the value; None is `cancel`.

    A `deliberate` question starts on no button, so keys typed on from habit do not answer it.
    """
    (chosen, confirm), *others = options
    look = Look.PLAIN if deliberate else Look.PRIMARY
    box = _box(parent, title, text, confirm, alarm, look, deliberate)
    box.cancel_button.setText(literal(cancel or _("Cancel")))

    def take(value: T) -> None:
        nonlocal chosen
        chosen = value
        box.accept()

    for value, verb in others:
        box.add_button(verb, partial(take, value))
    (box if deliberate else box.confirm_button).setFocus()
    return chosen if box.run() else None


def ask_text(
    parent: QWidget | None,
    title: str,
    caption: str,
    confirm: str,
    use: Callable[[str], object],
    *,
    text: str = "",
    explanation: str = "",
) -> bool:
    """Asks for one line, such as a reason, and stays open for as long as `use` refuses it."""
    form = Form(stacked=True)
    field = form.add(caption, text_field(text, longest=MAX_NOTE))
    question = Question(parent, title, confirm, form, field, lambda: use(field.text()), explanation)
    return question.run()


class Question(Dialog):
    """A dialog with a form and one thing to do with it. A refusal is shown under `field`."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        confirm: str,
        form: Form,
        field: QWidget,
        use: Callable[[], object],
        explanation: str = "",
    ) -> None:
        super().__init__(parent, title, confirm)
        self._form, self._field, self._use = form, field, use
        self.add(*([paragraph(explanation)] if explanation else []), form)
        field.setFocus()
        if isinstance(field, QSpinBox):
            field.selectAll()  # so that the number typed replaces the one offered

    def submit(self) -> None:
        """Calls `use`, and stays open if it refuses."""
        with self._form.errors_under(self._field):
            self._use()


def _box(
    parent: QWidget | None,
    title: str,
    text: str,
    confirm: str,
    alarm: bool,
    look: Look = Look.PRIMARY,
    deliberate: bool = False,
) -> Dialog:
    box = Dialog(parent, title, confirm, look=look, deliberate=deliberate)
    glyph = IconWidget("warning", 34, Colour.RED) if alarm else IconWidget("information", 34)
    words = paragraph(text)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    message = column(paragraph(title, Style.HEADING), words, STRETCH, gap=8)
    box.add(row(column(glyph, STRETCH), (message, 1), gap=16))
    box.setAccessibleDescription(text)
    return box
