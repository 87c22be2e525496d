"""What is on the big screen now: the page, which turns by itself, the clock and the message."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.tournament.pace.clocks import Clocks
from sueca_torneio.tournament.pace.forecast import forecast
from sueca_torneio.ui.hall.projector.calling import MOST_SHOWN, CallBoard
from sueca_torneio.ui.hall.projector.slides import Slide, Subject, slides_of
from sueca_torneio.views.pace.forecast import endings_in_a_line
from sueca_torneio.views.progress import situation

_SECONDS_BETWEEN_FORECASTS = 5


@dataclass(frozen=True, slots=True)
class Deck:
    """What a kind of event has for the projector. Its functions read the event as it is now."""

    slides: Callable[[Subject], list[Slide]]
    situation: Callable[[], str]
    subjects: tuple[Subject, ...] = tuple(Subject)
    calls: bool = True  # its pairs are called to their tables
    foretold: bool = True  # its end can be forecast


class RoundClock:
    """A clock that counts down from `minutes`, or up if that is 0."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.minutes = 45
        self._since: float | None = None
        self._before = 0.0

    @property
    def running(self) -> bool:
        """Whether it is counting."""
        return self._since is not None

    @property
    def in_use(self) -> bool:
        """Whether it has been started and not cleared, and so is shown."""
        return self.running or self._before > 0

    @property
    def run_out(self) -> bool:
        """Whether a countdown has reached zero."""
        return 0 < 60 * self.minutes <= self._elapsed()

    def start(self) -> None:
        """Starts counting, or goes on after a pause."""
        self._before, self._since = self._elapsed(), self._now()

    def pause(self) -> None:
        """Stops counting, and keeps the time."""
        self._before, self._since = self._elapsed(), None

    def clear(self) -> None:
        """Stops counting, and forgets the time."""
        self._before, self._since = 0, None

    def text(self) -> str:
        """Writes the time as minutes and seconds."""
        left = max(math.ceil(60 * self.minutes - self._elapsed()), 0)
        return "{}:{:02}".format(*divmod(left if self.minutes else int(self._elapsed()), 60))

    def _elapsed(self) -> float:
        return self._before + (0 if self._since is None else self._now() - self._since)


class Slideshow(QObject):
    """The slides, clock and message that the projector shows.

    It moves only at a `tick`, so however fast results come the pages are made seldom.
    """

    changed = Signal()
    called = Signal()  # pairs have been called to a table

    def __init__(
        self,
        desk: PairsDesk,
        parent: QObject | None = None,
        now: Callable[[], float] = time.monotonic,
        deck: Deck | None = None,
    ) -> None:
        super().__init__(parent)
        self._desk, self._now = desk, now
        self.snapshot = desk.snapshot
        self.clock = RoundClock(now)
        self.deck = deck or Deck(
            lambda subject: slides_of(self.snapshot, subject), lambda: situation(self.snapshot)
        )
        self.subjects = list(self.deck.subjects)
        self.seconds = 10
        self.held = False
        self.message = ""
        self.subject = Subject.WHERE
        self.slides: list[Slide] = []
        self.page = 0
        self._turned = now()
        self._time_shown = ""
        self._clocks = Clocks(desk.snapshot, desk.clock())
        self.calls = CallBoard(self._clocks)
        self.outlook = ""  # when the stage and the tournament should end
        self._foretold = -math.inf
        self._seek(0)

    @property
    def slide(self) -> Slide | None:
        """The slide on show; None if there is nothing to show."""
        return self.slides[self.page] if self.slides else None

    def tick(self) -> None:
        """Turns the page if its time is up, and otherwise follows the results and the clock."""
        self._follow_the_hall()
        if self.calls.shown:
            self._turned = self._now()  # the page that they cover has its whole time afterwards
        if not self.held and self._now() - self._turned >= self.seconds:
            self.turn()
        elif self.snapshot is not self._desk.snapshot:
            self.reload()
        elif self.clock.text() != self._time_shown:
            self._time_shown = self.clock.text()
            self.changed.emit()

    def turn(self, step: int = 1) -> None:
        """Goes a page forward or back, on to another subject at either end."""
        self._turned = self._now()
        if 0 <= self.page + step < len(self.slides):
            self.page += step
            self.reload()
        else:
            self._seek(step)
            self.changed.emit()

    def reload(self) -> None:
        """Makes the present subject's slides again from the latest snapshot."""
        self.snapshot = self._desk.snapshot
        wanted = self.subject in self.subjects
        self.slides = self.deck.slides(self.subject) if wanted else []
        if self.page >= len(self.slides):
            self._seek(1)
        self.changed.emit()

    def _follow_the_hall(self) -> None:
        """Puts up new calls and takes down old ones, and now and then makes the forecast again."""
        seconds, before = self._now(), (self.calls.shown, self.outlook)
        due = seconds - self._foretold >= _SECONDS_BETWEEN_FORECASTS
        self.calls.expire(seconds)
        if due or self._clocks.snapshot is not self._desk.snapshot:
            self._clocks = Clocks(self._desk.snapshot, self._desk.clock())
            new = self.calls.notice(self._clocks, seconds)
            if new > MOST_SHOWN and not self.held:
                self.subject, self._turned = Subject.WHERE, seconds
                self._seek(0)
                self.changed.emit()
            if new:
                self.called.emit()
        if due:
            ahead = forecast(self._clocks) if self.deck.foretold else None
            self.outlook, self._foretold = endings_in_a_line(ahead) if ahead else "", seconds
        if before != (self.calls.shown, self.outlook):
            self.changed.emit()

    def _seek(self, step: int) -> None:
        """Goes to the nearest subject that has something to show; with no `step`, from this one."""
        self.snapshot, self.slides = self._desk.snapshot, []
        order = list(Subject)
        start = order.index(self.subject) + step
        for count in range(len(order)):
            subject = order[(start + count * (step or 1)) % len(order)]
            if subject in self.subjects and (slides := self.deck.slides(subject)):
                self.subject, self.slides = subject, slides
                break
        self.page = max(len(self.slides) - 1, 0) if step < 0 else 0
