"""The post of an event for individuals: the standings and the tables; at the end, the podium."""

from collections.abc import Iterator

from sueca_torneio.championship.records import Subject
from sueca_torneio.individuals.measures import ranking_order
from sueca_torneio.individuals.sittings import PartnersSitting, Sitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import dotted
from sueca_torneio.ledger.records import Picture, PictureUse
from sueca_torneio.views.data_table import cell_text
from sueca_torneio.views.individuals import names, rounds, standings
from sueca_torneio.views.results.clubs import club_tables, clubs_of
from sueca_torneio.views.sharing.championship import ranking_section
from sueca_torneio.views.sharing.post import Line, Meeting, Mention, Place, Post, Section, Topic

_PODIUM = 3


def individuals_post(snapshot: IndividualsSnapshot) -> Post:
    """Returns what there is to publish now. Refuses before the first draw."""
    if not snapshot.rounds:
        raise Refusal(_("There is nothing to share until the draw is published."))
    event, last = snapshot.event, len(snapshot.rounds)
    tables = [standings.standings_table(snapshot), rounds.round_table(snapshot, last)]
    if snapshot.finished:
        title, sections = _("Final ranking"), _at_the_end(snapshot)
        tables = [standings.ranking_table(snapshot), *club_tables(snapshot), *tables]
    else:
        title, sections = names.round_title(snapshot, last), _during_play(snapshot)
    logos = (each.png for each in snapshot.ledger.all(Picture) if each.use is PictureUse.LOGO)
    return Post(
        event.name,
        title,
        tuple(each for each in sections if each.lines),
        tuple(tables),
        details=dotted(event.place, cell_text(event.date)),
        organiser=event.organiser,
        logo=next(logos, b""),
    )


def _at_the_end(snapshot: IndividualsSnapshot) -> Iterator[Section]:
    figures, prizes = _figures(snapshot), standings.prizes_won(snapshot)
    honours = [
        Place(place, *_who(snapshot, player), prize=prizes.get(player, ""))
        for place, player in snapshot.ranking
        if place <= _PODIUM or player in prizes
    ]
    steps = sum(each.place <= _PODIUM for each in snapshot.ranking)
    yield Section(Topic.PODIUM, _("Podium"), tuple(honours[:steps]))
    yield Section(Topic.PRIZES, _("Other prizes"), tuple(honours[steps:]))
    ranked = (Place(n, *_who(snapshot, each), figures[each]) for n, each in snapshot.ranking)
    yield Section(Topic.STANDINGS, _("Final ranking"), tuple(ranked), _subtitle(snapshot))
    yield ranking_section(clubs_of(snapshot), Subject.CLUBS)


def _during_play(snapshot: IndividualsSnapshot) -> Iterator[Section]:
    if any(match.finished for match in snapshot.matches.values()):
        figures = _figures(snapshot)
        ranked = (
            Place(line.place, *_who(snapshot, line.player), figures[line.player])
            for line in snapshot.standings
        )
        yield Section(Topic.STANDINGS, _("Standings"), tuple(ranked), _subtitle(snapshot))
    if snapshot.unfinished:
        number = len(snapshot.rounds)
        lines = [_table(snapshot, match) for match in snapshot.by_round[number]]
        if resting := names.player_names(snapshot, snapshot.rounds[number].resting):
            lines.append(Mention(_("Rests"), ", ".join(resting)))
        title = names.round_title(snapshot, number)
        yield Section(Topic.FIXTURES, _("Who sits where"), tuple(lines), title)


def _table(snapshot: IndividualsSnapshot, match: Sitting) -> Line:
    seated, where = names.player_names(snapshot, match.players), names.whereabouts(match)
    if isinstance(match, PartnersSitting):
        return Meeting(" / ".join(seated[::2]), " / ".join(seated[1::2]), note=where)
    return Mention(where, ", ".join(seated))


def _who(snapshot: IndividualsSnapshot, player: int) -> tuple[str, str]:
    return snapshot.name_of(player), snapshot.players[player].club


def _figures(snapshot: IndividualsSnapshot) -> dict[int, str]:
    first = ranking_order(snapshot.regulation)[0]
    return {line.player: names.write_amount(line.figures[first]) for line in snapshot.standings}


def _subtitle(snapshot: IndividualsSnapshot) -> str:
    """Names the measure that the figures are of, and says if a final went over them."""
    first = ranking_order(snapshot.regulation)[0]
    final = _("The final decided the places of those who played it.")
    measure = standings.describe_measure(first, snapshot.regulation).label
    return dotted(measure, final if snapshot.final and snapshot.finished else "")
