"""The public pages' addresses. A whole hall reads them, so each is made at most once a moment."""

import gzip
import threading
import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from flask import Blueprint, Response, request

from sueca_torneio.desk.kinds import PairsDesk
from sueca_torneio.language.text import clean
from sueca_torneio.tournament.limits import MAX_NAME
from sueca_torneio.tournament.records import Seating
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.web.public import pages

_PAGES: dict[str, Callable[..., str]] = {
    "/pair/<int:number>": pages.pair_page,
    "/results": pages.results_page,
    "/results/<int:stage>/<int:number>": pages.results_page,
    "/standings": pages.standings_page,
    "/bracket": pages.bracket_page,
}
_KEPT_SECONDS = 5
_MOST_KEPT = 2_000
_SMALL_TOURNAMENT = 32  # pairs; its pages cost too little to be worth keeping


class _CachedPage(NamedTuple):
    until: float
    packed: bytes


class PublicRoutes:
    """Serves the public pages, and keeps those of a large tournament for a few seconds."""

    def __init__(self, desk: PairsDesk) -> None:
        self._desk = desk
        self._cache: dict[Hashable, _CachedPage] = {}
        self._making = threading.Lock()

    def blueprint(self) -> Blueprint:
        """Returns the routes, to be registered with the application."""
        routes = Blueprint("public", __name__)
        routes.get("/")(self._front)
        routes.get("/pair/<int:number>/calendar.ics")(self._calendar)
        for address, page in _PAGES.items():
            routes.add_url_rule(address, address, partial(self._serve, page))
        return routes

    def _front(self) -> Response:
        if search := clean(request.args.get("q", ""))[:MAX_NAME]:
            return self._serve(pages.search_page, search=search)
        return self._serve(pages.front_page)

    def _calendar(self, number: int) -> Response:
        response = self._serve(self._calendar_text, number=number)
        response.mimetype = "text/calendar"
        response.headers["Content-Disposition"] = f"attachment; filename=sueca-{number}.ics"
        return response

    def _calendar_text(self, snapshot: Snapshot, number: int) -> str:
        from sueca_torneio.reports.phone_calendar import make_calendar

        return make_calendar(snapshot, *self._desk.edition(), number).decode()

    def _serve(self, page: Callable[..., str], **arguments: Hashable) -> Response:
        # A pair must hear at once of its table, so its page is not kept past any call.
        last_call = page is pages.pair_page and self._desk.snapshot.ledger.new_id(Seating)
        packed = self._packed((page, last_call, *arguments.values()), partial(page, **arguments))
        gzipped = bool(request.accept_encodings.quality("gzip"))
        # Given no length, waitress closes the connection; hundreds left idle would slow it.
        body = iter([packed if gzipped else gzip.decompress(packed)])
        return Response(body, headers={"Content-Encoding": "gzip"} if gzipped else {})

    def _packed(self, key: Hashable, page: Callable[[Snapshot], str]) -> bytes:
        """Returns a page gzipped. One is made at a time; meanwhile others get an old one."""
        kept = self._cache.get(key)
        grace = _KEPT_SECONDS if self._making.locked() else 0
        if kept and time.monotonic() < kept.until + grace:
            return kept.packed
        with self._making:
            if (newer := self._cache.get(key)) and newer is not kept:
                return newer.packed
            snapshot = self._desk.snapshot
            packed = gzip.compress(page(snapshot).encode(), compresslevel=4)
            if len(self._cache) >= _MOST_KEPT:
                self._cache.clear()
            if len(snapshot.pairs) > _SMALL_TOURNAMENT:
                self._cache[key] = _CachedPage(time.monotonic() + _KEPT_SECONDS, packed)
            return packed
