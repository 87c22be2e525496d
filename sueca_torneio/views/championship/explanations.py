"""Why a player, a pair or a club is where it is."""

from sueca_torneio.championship.ranking import Ranked, Score, countback
from sueca_torneio.championship.records import Subject
from sueca_torneio.championship.snapshot import ChampionshipSnapshot
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.text import listing
from sueca_torneio.views.names import place_label

_MOST_NAMED = 6  # events, or places in one event


def why(snapshot: ChampionshipSnapshot, subject: Subject, index: int) -> str:
    """Says how a row of a ranking got its points, and what parts it from its neighbours."""
    ranking = snapshot.ranking(subject)
    row = ranking[index]
    counted = [score for score in row.scores if not score.dropped]
    sums = f"= {_scores(snapshot, counted)}" if counted[1:] else _source(snapshot, counted[0])
    sentences = [f"{place_label(row.place)} {row.name}: {points_phrase(row.points)} {sums}."]
    if dropped := [score for score in row.scores if score.dropped]:
        sentences.append(_("Not counted: {results}.").format(results=_scores(snapshot, dropped)))
    if index:
        sentences.append(compare(ranking[index - 1], row))
    below = ranking[index + 1 : index + 2]
    if below and (not index or below[0].points == row.points):
        sentences.append(compare(row, below[0]))
    return " ".join(sentences)


def compare(upper: Ranked, lower: Ranked) -> str:
    """Says what puts one row above another, or that nothing does."""
    names = {"upper": upper.name, "lower": lower.name}
    if gap := upper.points - lower.points:
        return _("{upper} is {points} ahead of {lower}.").format(points=points_phrase(gap), **names)
    if place := countback(upper, lower):
        sentence = _(
            "Level on points, {upper} is ahead of {lower} for coming {place} more often: "
            "{more} against {fewer}."
        )
        counts = {"more": upper.places.count(place), "fewer": lower.places.count(place)}
        return sentence.format(place=place_label(place), **counts, **names)
    return _("{upper} and {lower} have the same points and places, so they share.").format(**names)


def points_phrase(count: int) -> str:
    """Returns a phrase such as "18 points"."""
    return ngettext("{count} point", "{count} points", count).format(count=count)


def _scores(snapshot: ChampionshipSnapshot, scores: list[Score]) -> str:
    if len(scores) > _MOST_NAMED:
        return " + ".join(str(score.points) for score in scores)
    return " + ".join(f"{score.points} {_source(snapshot, score)}" for score in scores)


def _source(snapshot: ChampionshipSnapshot, score: Score) -> str:
    """Returns, in brackets, the event and the places that gave a score."""
    places = [
        _("disqualified") if each.disqualified else place_label(each.place)
        for each in score.counted
    ]
    shown = listing(places) if len(places) <= _MOST_NAMED else ", ".join(places[:_MOST_NAMED]) + "…"
    if len(snapshot.events) == 1:
        return f"({shown})"
    return f"({snapshot.events[score.event].result.name}: {shown})"
