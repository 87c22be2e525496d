"""The requests of a judge's phone at ordinary sueca."""

import zlib
from contextlib import suppress
from typing import Any

from flask import Response, jsonify, request

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.changes import Change
from sueca_torneio.ledger.history import HistoryFilter
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.matches import Status
from sueca_torneio.tournament.operations.repeats import new_entry
from sueca_torneio.tournament.permissions import Permissions, reopened_in
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.web.judge import actions, checks, pages
from sueca_torneio.web.judge.auth import Authenticator
from sueca_torneio.web.judge.base import (
    BaseJudgeRoutes,
    author_of,
    judge_now,
    request_id,
    sent_form,
)
from sueca_torneio.web.judge.forms import JudgeAction


class JudgeRoutes(BaseJudgeRoutes):
    """Answers the judges' requests under /api."""

    def __init__(self, desk: PairsDesk, authenticator: Authenticator) -> None:
        super().__init__(desk, authenticator)
        self._reopened: dict[str, set[int]] = {}  # by judge's name, as read from the history

    def match(self, match: int) -> Response:
        """Sends a match's page, or nothing if the phone has seen it as it is."""
        return jsonify(self._match_view(self._authenticate(), match, request.args.get("seen", "")))

    def preview(self, match: int) -> Response:
        """Says what a form would do, and writes nothing."""
        permissions, form = self._authenticate(), sent_form()
        checks.require_current(permissions, match, form, self._desk.clock())
        return jsonify(actions.preview_change(permissions, match, form)._asdict())

    def calculation(self, match: int) -> Response:
        """Sends the total of a pile, or the tricks so far, while the judge is tapping."""
        permissions, form = self._authenticate(), sent_form()
        page = pages.pile_total if form.action is JudgeAction.PILE else pages.replay_so_far
        return jsonify(html=page(permissions.snapshot, permissions.match(match), form))

    def write(self, match: int) -> Response:
        """Saves a form, once however often it is sent, and answers with the match's page."""
        if self._already_saved():
            return jsonify(saved="")
        judge, form = self._authenticate().judge, sent_form()
        phone = form.text("phone")

        def operation(now: Snapshot) -> Change:
            permissions = self._permissions(now)
            ids = (entry.id for entry in permissions.match(match).entries)
            elsewhere = [each for each in ids if self._written_on.get(each, phone) != phone]
            return checks.checked_change(permissions, match, form, self._desk.clock(), elsewhere)

        receipt = self._desk.do(operation, author_of(judge), request_id())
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

    def _tables_page(self) -> str:
        return pages.tables_page(self._authenticate(), self._desk.clock())

    def _table_of(self, match: int) -> int | None:
        return self._permissions(self._desk.snapshot).match(match).table

    def _authenticate(self) -> Permissions:
        self._judge()
        return self._permissions(self._desk.snapshot)

    def _permissions(self, snapshot: Snapshot) -> Permissions:
        judge = judge_now(snapshot)
        return Permissions(snapshot, judge, self._reopened_by(judge))

    def _reopened_by(self, judge: Judge) -> set[int]:
        if judge.name not in self._reopened:
            lines = self._desk.history(HistoryFilter(author=author_of(judge)))
            self._reopened.setdefault(judge.name, reopened_in(lines))
        return self._reopened[judge.name]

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
