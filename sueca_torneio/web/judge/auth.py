"""Judges' codes: making them, checking them, slowing wrong ones, and who was last seen when."""

import hmac
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.snapshot import Snapshot

CONNECTED_SECONDS = 15

_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is mistaken for another when typed
_LENGTH = 16  # 78 bits
_FREE_ATTEMPTS = 5
_LONGEST_WAIT_SECONDS = 60
_MOST_ADDRESSES = 2_000


class WrongCode(Refusal):
    """No judge has this code, or it was revoked."""

    def __init__(self) -> None:
        super().__init__(_("This code is not valid; ask the organiser for a new one."))


class TooManyAttempts(Refusal):
    """This address must wait before it tries another code."""

    def __init__(self) -> None:
        super().__init__(_("Too many wrong codes came from this phone; wait a minute."))


def fresh_code() -> str:
    """Makes a random code for a judge."""
    return "".join(secrets.choice(_LETTERS) for _place in range(_LENGTH))


def format_code(code: str) -> str:
    """Writes a code in groups of four, to be typed where the QR code cannot be read."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def judge_with_code(snapshot: Snapshot, code: str) -> Judge:
    """Returns the judge whose code this is, or raises `WrongCode`."""
    given = code.encode(errors="replace")
    for judge in snapshot.ledger.all(Judge):
        if given and hmac.compare_digest(judge.code.encode(), given) and not judge.revoked:
            return judge
    raise WrongCode


@dataclass(frozen=True, slots=True)
class _Failures:
    count: int = 0
    barred_until: float = 0


class Authenticator:
    """Checks the phones' codes, slows down guessing, and notes when each judge was seen."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._mutex = threading.Lock()
        self._failures: dict[str, _Failures] = {}
        self._known: set[tuple[str, str]] = set()
        self._seen: dict[int, float] = {}

    def authenticate(self, snapshot: Snapshot, code: str, address: str) -> Judge:
        """Returns the judge with this code, or refuses a wrong code or a barred address.

        Phones may share an address, so one that is in is not shut out by another's guesses.
        """
        with self._mutex:
            now, failures = self._clock(), self._failures.get(address, _Failures())
            if now < failures.barred_until and (address, code) not in self._known:
                raise TooManyAttempts
            try:
                judge = judge_with_code(snapshot, code)
            except WrongCode:
                self._note_failure(address, failures.count + 1)
                raise
            self._known.add((address, code))
            self._seen[judge.id] = now
            return judge

    def seconds_since_seen(self, judge: Judge) -> float | None:
        """Returns how long ago the judge's phone last asked for anything; None if never."""
        seen = self._seen.get(judge.id)
        return None if seen is None else self._clock() - seen

    def connected(self) -> int:
        """Counts the judges seen within `CONNECTED_SECONDS`."""
        with self._mutex:
            return sum(self._clock() - seen < CONNECTED_SECONDS for seen in self._seen.values())

    def _note_failure(self, address: str, count: int) -> None:
        excess = count - _FREE_ATTEMPTS
        wait = min(2 ** min(excess + 1, 10), _LONGEST_WAIT_SECONDS) if excess >= 0 else 0
        self._failures.pop(address, None)
        self._failures[address] = _Failures(count, self._clock() + wait)
        if len(self._failures) > _MOST_ADDRESSES:
            del self._failures[next(iter(self._failures))]
