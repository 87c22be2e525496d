"""What a judge's requests share in every game. The code comes in a header, never a cookie."""

import re
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable

from flask import Blueprint, Response, jsonify, request

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language import _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author, AuthorKind
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.operations import judges
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.web.judge.auth import Authenticator, judge_with_code
from sueca_torneio.web.judge.forms import Form, MalformedRequest

_REQUEST_ID = re.compile(r"[0-9a-f]{16,64}")


class BaseJudgeRoutes(ABC):
    """Knows the judges and takes their calls. A game adds its list of tables and its match."""

    def __init__(self, desk: PairsDesk, authenticator: Authenticator) -> None:
        self._desk, self._authenticator = desk, authenticator
        self._written_on: dict[int, str] = {}  # by entry: judges may share a code, or open two tabs

    def tables(self) -> Response:
        """Sends the judge's matches, or nothing if the phone has seen them as they are."""
        html = self._tables_page()
        tag = str(zlib.crc32(html.encode()))
        return jsonify({} if request.args.get("seen") == tag else {"tag": tag, "html": html})

    @abstractmethod
    def match(self, match: int) -> Response:
        """Sends a match's page, or nothing if the phone has seen it as it is."""

    @abstractmethod
    def preview(self, match: int) -> Response:
        """Says what a form would do, and writes nothing."""

    @abstractmethod
    def write(self, match: int) -> Response:
        """Saves a form, once however often it is sent, and answers with the match's page."""

    def calculation(self, match: int) -> Response:
        """Sends a sum that follows the judge's taps, in a game that has any."""
        raise MalformedRequest

    def call(self) -> Response:
        """Calls the organiser, or cancels one of the judge's own calls."""
        if self._already_saved():
            return jsonify(saved="")
        judge, form = self._judge(), sent_form()
        cancelled = form.optional_number("cancel")

        def operation(now: Snapshot) -> Change:
            permissions = Permissions(now, judge_now(now))
            if cancelled is None:
                match = form.optional_number("match")
                return judges.call(now, judge.id, self._table_of(match) if match else None)
            own = any(call.id == cancelled for call in permissions.calls())
            return judges.answer_call(now, cancelled if own else 0)

        self._desk.do(operation, author_of(judge), request_id())
        called = cancelled is None
        return jsonify(saved=_("The organiser has been called.") if called else "")

    @abstractmethod
    def _tables_page(self) -> str:
        """Renders the list of the judge's matches."""

    @abstractmethod
    def _table_of(self, match: int) -> int | None:
        """Returns a match's table, and refuses a match that is not the judge's."""

    def _judge(self) -> Judge:
        snapshot = self._desk.snapshot
        self._authenticator.authenticate(snapshot, _code(), request.remote_addr or "")
        return judge_now(snapshot)

    def _already_saved(self) -> bool:
        """Needs no code: a phone whose answer was lost is told the truth even once it is revoked.

        Only the phone that made a request knows its id, and it learns nothing else.
        """
        sent = sent_form().text("request")
        return bool(_REQUEST_ID.fullmatch(sent) and self._desk.has_done(sent))


def judge_blueprint(in_use: Callable[[], BaseJudgeRoutes]) -> Blueprint:
    """Returns the routes under /api, each of which is answered by the game then `in_use`."""
    routes = Blueprint("judge", __name__, url_prefix="/api")

    def add(method: str, address: str, view: Callable[..., Response]) -> None:
        routes.add_url_rule(address, f"{method} {address}", view, methods=[method])

    add("GET", "/tables", lambda: in_use().tables())
    add("GET", "/match/<int:match>", lambda match: in_use().match(match))
    add("POST", "/match/<int:match>", lambda match: in_use().write(match))
    add("POST", "/match/<int:match>/preview", lambda match: in_use().preview(match))
    add("POST", "/match/<int:match>/calculation", lambda match: in_use().calculation(match))
    add("POST", "/call", lambda: in_use().call())
    return routes


def judge_now(snapshot: Snapshot) -> Judge:
    """Checks the request's code against this snapshot, so that one just revoked writes nothing."""
    return judge_with_code(snapshot, _code())


def request_id() -> str:
    """Returns the id under which the phone sends an entry, however often it has to."""
    sent = sent_form().text("request")
    if not _REQUEST_ID.fullmatch(sent):
        raise MalformedRequest
    return sent


def author_of(judge: Judge) -> Author:
    """Returns a judge as the history names them."""
    return Author(AuthorKind.JUDGE, judge.name)


def _code() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def sent_form() -> Form:
    """Returns the fields of the request, and refuses any that are not text."""
    try:
        fields = request.get_json(silent=True)
    except RecursionError:
        raise MalformedRequest from None
    if not isinstance(fields, dict) or not all(isinstance(each, str) for each in fields.values()):
        raise MalformedRequest
    return Form(fields)
