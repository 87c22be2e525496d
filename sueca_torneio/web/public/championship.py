"""A championship as one page that needs nothing else, to put on a site or send to a phone."""

from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.views.championship import rankings
from sueca_torneio.views.data_table import Struck
from sueca_torneio.web.templates import render, static_text


def championship_page(snapshot: ChampionshipSnapshot) -> str:
    """Returns the HTML of every ranking and every event. Refuses a championship with no events."""
    subjects = rankings.published(snapshot)
    return render(
        "championship.html",
        name=snapshot.event.name,
        details=rankings.details(snapshot),
        style=static_text("base.css") + static_text("championship.css"),
        rankings=[
            (
                each,
                rankings.subject_tab(each, snapshot.words),
                rankings.ranking_table(snapshot, each),
            )
            for each in subjects
        ],
        events=[rankings.event_table(snapshot, event) for event in snapshot.events],
        is_struck=lambda cell: isinstance(cell, Struck),
    )
