"""The requests of a judge's phone. Each carries the judge's code in a header, never a cookie."""

import re
import zlib
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, jsonify, request

from sueca_torneio.desk.door import Receipt
from sueca_torneio.desk.kinds import Operation, PairsDesk
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import Author, AuthorKind, HistoryFilter
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.operations import judges
from sueca_torneio.tournament.operations.repeats import new_entry
from sueca_torneio.tournament.permissions import Permissions, reopened_in
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.web.judge import actions, checks, pages
from sueca_torneio.web.judge.auth import Authenticator, judge_with_code
from sueca_torneio.web.judge.forms import Form, JudgeAction, MalformedRequest

_REQUEST_ID = re.compile(r"[0-9a-f]{16,64}")


class JudgeRoutes:
    """Answers the judges' requests under /api."""

    def __init__(self, desk: PairsDesk, authenticator: Authenticator) -> None:
        self._desk, self._authenticator = desk, authenticator
        self._reopened: dict[str, set[int]] = {}  # by judge's name, as read from the history
        self._written_on: dict[int, str] = {}  # by entry: judges may share a code, or open two tabs

    def blueprint(self) -> Blueprint:
        """Returns the routes, to be registered with the application."""
        routes = Blueprint("judge", __name__, url_prefix="/api")
        routes.get("/tables")(self.tables)
        routes.get("/match/<int:match>")(self.match)
        routes.post("/match/<int:match>")(self.write)
        routes.post("/match/<int:match>/preview")(self.preview)
        routes.post("/match/<int:match>/calculation")(self.calculation)
        routes.post("/call")(self.call)
        return routes

    def tables(self) -> Response:
        """Sends the judge's matches, or nothing if the phone has seen them as they are."""
        html = pages.tables_page(self._authenticate(), self._desk.clock())
        tag = str(zlib.crc32(html.encode()))
        return jsonify({} if request.args.get("seen") == tag else {"tag": tag, "html": html})

    def match(self, match: int) -> Response:
        """Sends a match's page, or nothing if the phone has seen it as it is."""
        return jsonify(self._match_view(self._authenticate(), match, request.args.get("seen", "")))

    def preview(self, match: int) -> Response:
        """Says what a form would do, and writes nothing."""
        permissions, form = self._authenticate(), _form()
        checks.require_current(permissions, match, form, self._desk.clock())
        return jsonify(actions.preview_change(permissions, match, form)._asdict())

    def calculation(self, match: int) -> Response:
        """Sends the total of a pile, or the tricks so far, while the judge is tapping."""
        permissions, form = self._authenticate(), _form()
        page = pages.pile_total if form.action is JudgeAction.PILE else pages.replay_so_far
        return jsonify(html=page(permissions.snapshot, permissions.match(match), form))

    def write(self, match: int) -> Response:
        """Saves a form, once however often it is sent, and answers with the match's page."""
        if self._already_saved():
            return jsonify(saved="")
        judge, form = self._authenticate().judge, _form()
        phone = form.text("phone")

        def operation(now: Snapshot) -> Change:
            permissions = self._permissions(now)
            ids = (entry.id for entry in permissions.match(match).entries)
            elsewhere = [each for each in ids if self._written_on.get(each, phone) != phone]
            return checks.checked_change(permissions, match, form, self._desk.clock(), elsewhere)

        receipt = self._do(judge, operation)
        before, after, change = receipt.before, receipt.after, receipt.change
        answer: dict[str, Any] = {"saved": ""}
        if change:
            answer["saved"] = actions.describe_saved(before, after, match, form.action)
            if entry := new_entry(change):
                self._written_on[entry.id] = phone
            if before.match(match).status is Status.FINISHED:
                self._reopened_by(judge).add(match)
        # The entry is saved, even if the match has since been moved to another judge's table.
        with suppress(Refusal):
            answer["view"] = self._match_view(self._permissions(after), match)
        return jsonify(answer)

    def call(self) -> Response:
        """Calls the organiser, or cancels one of the judge's own calls."""
        if self._already_saved():
            return jsonify(saved="")
        judge, form = self._authenticate().judge, _form()
        cancelled = form.optional_number("cancel")

        def operation(now: Snapshot) -> Change:
            permissions = self._permissions(now)
            if cancelled is None:
                match = form.optional_number("match")
                return judges.call(now, judge.id, permissions.match(match).table if match else None)
            own = any(call.id == cancelled for call in permissions.calls())
            return judges.answer_call(now, cancelled if own else 0)

        self._do(judge, operation)
        called = cancelled is None
        return jsonify(saved=_("The organiser has been called.") if called else "")

    def _authenticate(self) -> Permissions:
        snapshot = self._desk.snapshot
        self._authenticator.authenticate(snapshot, _code(), request.remote_addr or "")
        return self._permissions(snapshot)

    def _permissions(self, snapshot: Snapshot) -> Permissions:
        """Checks the code against this snapshot, so that one just revoked writes nothing."""
        judge = judge_with_code(snapshot, _code())
        return Permissions(snapshot, judge, self._reopened_by(judge))

    def _reopened_by(self, judge: Judge) -> set[int]:
        if judge.name not in self._reopened:
            lines = self._desk.history(HistoryFilter(author=_author(judge)))
            self._reopened.setdefault(judge.name, reopened_in(lines))
        return self._reopened[judge.name]

    def _already_saved(self) -> bool:
        """Needs no code: a phone whose answer was lost is told the truth even once it is revoked.

        Only the phone that made a request knows its id, and it learns nothing else.
        """
        request_id = _form().text("request")
        return bool(
            _REQUEST_ID.fullmatch(request_id)
            and self._desk.history(HistoryFilter(request=request_id))
        )

    def _do(self, judge: Judge, operation: Operation) -> Receipt[Snapshot]:
        request_id = _form().text("request")
        if not _REQUEST_ID.fullmatch(request_id):
            raise MalformedRequest
        return self._desk.do(operation, _author(judge), request_id)

    def _match_view(self, permissions: Permissions, match: int, seen: str = "") -> dict[str, str]:
        """Renders a match; empty if the phone has `seen` it as it is, as in most polls."""
        state = permissions.match(match)
        pairs = [permissions.snapshot.pair_in(state, pair) for pair in state.pairs]
        may = permissions.may_undo(state), permissions.may_claim(state)
        call = pages.call_at_table(permissions, state, self._desk.clock())
        shown = call, state.match, state.table, state.rules, pairs, permissions.calls(), may
        revision = str(state.revision)
        tag = f"{revision}-{zlib.crc32(repr(shown).encode())}"
        if tag == seen:
            return {}
        # What was tapped in is kept under this, and so never reappears for other pairs.
        subject = "-".join(map(str, (self._desk.file.identity, match, *state.pairs)))
        html = pages.match_page(permissions, state, call)
        return {"tag": tag, "revision": revision, "subject": subject, "html": html}


def _author(judge: Judge) -> Author:
    return Author(AuthorKind.JUDGE, judge.name)


def _code() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def _form() -> Form:
    try:
        fields = request.get_json(silent=True)
    except RecursionError:
        raise MalformedRequest from None
    if not isinstance(fields, dict) or not all(isinstance(each, str) for each in fields.values()):
        raise MalformedRequest
    return Form(fields)
