"""The addresses of the public pages of an event for individuals."""

from collections.abc import Callable, Hashable
from functools import partial

from flask import Blueprint, Response, request

from sueca_torneio.desk.individuals import IndividualsDesk
from sueca_torneio.language.text import clean
from sueca_torneio.tournament.limits import MAX_NAME
from sueca_torneio.web.individuals import public_pages as pages
from sueca_torneio.web.public.cache import PageCache

_PAGES: dict[str, Callable[..., str]] = {
    "/player/<int:number>": pages.player_page,
    "/results": pages.results_page,
    "/results/<int:number>": pages.results_page,
    "/standings": pages.standings_page,
}


class PlayersRoutes:
    """Serves the public pages."""

    def __init__(self, desk: IndividualsDesk) -> None:
        self._desk, self._cache = desk, PageCache()

    def blueprint(self) -> Blueprint:
        """Returns the routes, to be registered with the application."""
        routes = Blueprint("public", __name__)
        routes.get("/")(self._front)
        for address, page in _PAGES.items():
            routes.add_url_rule(address, address, partial(self._serve, page))
        return routes

    def _front(self) -> Response:
        return self._serve(pages.front_page, search=clean(request.args.get("q", ""))[:MAX_NAME])

    def _serve(self, page: Callable[..., str], **arguments: Hashable) -> Response:
        snapshot = self._desk.snapshot
        # Everybody asks for their seat as soon as a round is drawn, so no page outlasts a draw.
        key = page, len(snapshot.rounds), *arguments.values()
        return self._cache.serve(key, partial(page, snapshot, **arguments), len(snapshot.players))
