"""The requests of a judge's phone at sueca italiana, and the pages that answer them."""

import zlib
from contextlib import suppress
from functools import partial
from typing import Any

from flask import Response, jsonify, request

from sueca_torneio.desk.individuals import IndividualsDesk, as_pairs_desk
from sueca_torneio.game.cards import Suit, cards_of
from sueca_torneio.individuals.permissions import ItalianaPermissions
from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal
from sueca_torneio.ledger.changes import Change
from sueca_torneio.tournament.permissions import Permissions
from sueca_torneio.views.individuals import hands, names
from sueca_torneio.views.match.cards import card_name, suit_name
from sueca_torneio.web.individuals import italiana_forms as forms
from sueca_torneio.web.judge.auth import Authenticator
from sueca_torneio.web.judge.base import (
    BaseJudgeRoutes,
    author_of,
    judge_now,
    request_id,
    sent_form,
)
from sueca_torneio.web.templates import render


class ItalianaRoutes(BaseJudgeRoutes):
    """Answers the judges' requests under /api."""

    def __init__(self, desk: IndividualsDesk, authenticator: Authenticator) -> None:
        super().__init__(as_pairs_desk(desk), authenticator)
        self._event = desk

    def match(self, match: int) -> Response:
        """Sends a match's page, or nothing if the phone has seen it as it is."""
        view = self._match_view(self._authenticate(), match)
        return jsonify({} if view["tag"] == request.args.get("seen") else view)

    def preview(self, match: int) -> Response:
        """Says what a form would do, and writes nothing."""
        permissions, form = self._authenticate(), sent_form()
        forms.require_current(permissions.match(match), form)
        forms.make_change(permissions, match, form)
        return jsonify(lines=forms.describe_form(permissions.snapshot, match, form), cautions=[])

    def write(self, match: int) -> Response:
        """Saves a form, once however often it is sent, and answers with the match's page."""
        if self._already_saved():
            return jsonify(saved="")
        judge, form = self._judge(), sent_form()
        phone = form.text("phone")

        def operation(now: IndividualsSnapshot) -> Change:
            permissions = _permissions(now)
            ids = (entry.id for entry in permissions.match(match).entries)
            elsewhere = [each for each in ids if self._written_on.get(each, phone) != phone]
            return forms.checked_change(permissions, match, form, self._desk.clock(), elsewhere)

        receipt = self._event.do(operation, author_of(judge), request_id())
        answer: dict[str, Any] = {"saved": ""}
        if receipt.change:
            answer["saved"] = "\n".join(forms.describe_form(receipt.before, match, form))
            earlier = len(receipt.before.italiana_match(match).entries)
            for entry in receipt.after.italiana_match(match).entries[earlier:]:
                self._written_on[entry.id] = phone
        # The entry is saved, even if the match has since been moved to another judge's table.
        with suppress(Refusal):
            answer["view"] = self._match_view(_permissions(receipt.after), match)
        return jsonify(answer)

    def _tables_page(self) -> str:
        permissions = self._authenticate()
        in_play = sorted(permissions.in_play(), key=lambda match: match.table or 0)
        finished = permissions.just_finished()
        return _render("italiana_tables.html", permissions, in_play=in_play, finished=finished)

    def _table_of(self, match: int) -> int | None:
        return _permissions(self._event.snapshot).match(match).table

    def _authenticate(self) -> ItalianaPermissions:
        self._judge()
        return _permissions(self._event.snapshot)

    def _match_view(self, permissions: ItalianaPermissions, number: int) -> dict[str, str]:
        match = permissions.match(number)
        html = _match_page(permissions, match)
        # What was tapped in is kept under this, and so never reappears for other players.
        subject = "-".join(map(str, (self._desk.file.identity, number, *match.players)))
        tag = f"{match.revision}-{zlib.crc32(html.encode())}"
        return {"tag": tag, "revision": str(match.revision), "subject": subject, "html": html}


def _permissions(snapshot: IndividualsSnapshot) -> ItalianaPermissions:
    return ItalianaPermissions(snapshot, judge_now(snapshot.as_pairs))


def _match_page(permissions: ItalianaPermissions, match: ItalianaSitting) -> str:
    snapshot = permissions.snapshot
    pack, players = (
        snapshot.regulation.shared.cards.pack,
        names.player_names(snapshot, match.players),
    )
    record = [
        (
            step.hand,
            hands.describe_play(entry.play, players, pack),
            hands.describe_step(step, players),
        )
        for entry, step in zip(match.entries, match.score.steps, strict=True)
    ]
    return _render(
        "italiana_match.html",
        permissions,
        match=match,
        players=players,
        record=record,
        may_undo=permissions.may_undo(match),
        round_title=names.round_title(snapshot, match.round),
        who_deals=hands.who_deals(snapshot, match),
        suits={suit: suit_name(suit, pack) for suit in Suit},
        cards={str(card): card_name(card, pack) for card in cards_of(pack)},
        alone=forms.ALONE,
    )


def _render(template: str, permissions: ItalianaPermissions, **values: Any) -> str:
    """Renders a page. The judge's calls are kept where those of pairs are."""
    return render(
        template,
        permissions=Permissions(permissions.snapshot.as_pairs, permissions.judge),
        player_names=partial(names.player_names, permissions.snapshot),
        **values,
    )
