"""Follows each pair down the list: a later line updates it, and one that may do so is asked about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from sueca_torneio.language import _
from sueca_torneio.lists import names
from sueca_torneio.lists.grid import Reading
from sueca_torneio.lists.statuses import Status, statuses
from sueca_torneio.lists.verdicts import Verdict
from sueca_torneio.lists.vocabulary import LONGEST_LINE, words
from sueca_torneio.tournament.operations.sign_ups import Place, SignUp, players_of

_LEAVING = frozenset({Status.GONE, Status.CANNOT, Status.CHANGE})


def question_follow_ups(verdicts: Sequence[Verdict]) -> Iterator[Verdict]:
    """Asks about talk that may concern an earlier pair: "afinal não podemos ir", "o Rui e a Ana"."""
    earlier: dict[str, dict[tuple[str, ...], Reading]] = defaultdict(dict)  # By a word of a name.
    for verdict in verdicts:
        row, sure = verdict.record.row, verdict.sign_up and verdict.readings[0]
        if not (row.listed or row.answer or row.omitted):
            yield _as_follow_up(verdict, earlier)
        else:
            yield verdict
        if sure and len(sure.players) == 2:
            for word in (*words(" ".join(sure.players)), row.sender, " ".join(words(sure.name))):
                earlier[word][sure.players] = Reading(sure.players, sure.name)


def _as_follow_up(verdict: Verdict, earlier: dict[str, dict[tuple[str, ...], Reading]]) -> Verdict:
    row = verdict.record.row
    text, best = row.text[:LONGEST_LINE], next(iter(verdict.readings), Reading(()))
    if len(best.players) == 2 and (row.sender or best.asides) and words(best.players[0]):
        alike = [
            replace(best, players=players)
            for players in [*earlier[words(best.players[0])[0]]][-50:]
            if any(
                all(map(names.could_be_same, best.players, two)) for two in (players, players[::-1])
            )
        ]
        if alike and not any(
            {*map(words, each.players)} == {*map(words, best.players)} for each in alike
        ):
            sentence = _(
                "Line {line}: {text} may be a pair that is already in the list. Give the same names."
            )
            question = verdict.record.quoted.remark(sentence)
            return replace(verdict, readings=(*alike[:2], best), question=question, sign_up=None)
    if verdict.sign_up or verdict.heads or not statuses(text) & _LEAVING:
        return verdict
    people = names.people_in(text) or [row.sender]
    meant = {
        players: replace(reading, place=Place.GONE)
        for person in filter(words, people)
        for key in (person, words(person)[0])
        for players, reading in [*earlier[key].items()][-50:]
        if key == row.sender or any(names.could_be_same(person, name) for name in players)
    }
    if not (meant or (earlier and Status.GONE in statuses(text))):
        return verdict
    sentence = _(
        "Line {line}: {text} may mean that a pair has left or changed. Mend that pair's line, and remove this one."
    )
    return replace(
        verdict, readings=tuple(meant.values())[:3], question=verdict.record.quoted.remark(sentence)
    )


def question_dropped(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """Asks about a pair that is missing from a later copy of the same numbered list."""
    copies: list[dict[frozenset[str], int]] = [{}]
    last: dict[frozenset[str], int] = {}
    for index, verdict in enumerate(verdicts):
        copies += [{}] * verdict.record.row.restarts
        if verdict.sign_up:
            last[players := players_of(verdict.sign_up.application)] = index
            if verdict.record.row.listed and not verdict.under_heading:
                copies[-1][players] = index
    asked = list(verdicts)
    newest = {players: number for number, copy in enumerate(copies) for players in copy}
    for number, copy in enumerate(copies):
        if 2 * sum(newest[players] > number for players in copy) < len(copy):
            continue
        for players, index in copy.items():
            verdict = verdicts[index]
            stays = verdict.sign_up and verdict.sign_up.place is not Place.GONE
            if last[players] == index and stays and not verdict.record.row.answer:
                sentence = _(
                    "Line {line}: {text} is missing from a later copy of the list. Remove it, or add it there."
                )
                asked[index] = replace(
                    verdict, question=verdict.record.quoted.remark(sentence), sign_up=None
                )
    return asked


def merged(verdicts: Sequence[Verdict]) -> dict[int, SignUp]:
    """Makes one sign-up of all the lines that name the same players, under the first one's line."""
    found: dict[frozenset[str], tuple[int, SignUp]] = {}
    for verdict in verdicts:
        if later := verdict.sign_up:
            row, key = verdict.record.row, players_of(later.application)
            line, first = found.get(key, (row.line, later))
            if first is not later:
                news = {
                    field: value
                    for field, value in asdict(later.application).items()
                    if value and not field.startswith("player")
                }
                application = replace(
                    first.application, **news | ({"paid": False} if verdict.owes else {})
                )
                # "O Rui e o Nuno já pagaram" does not take them off the waiting list.
                stays = (
                    later.place is Place.ENTERED and first.place is Place.WAITING and not row.listed
                )
                later = SignUp(application, first.place if stays else later.place)
            found[key] = line, later
    paired = {
        name
        for key, (_line, each) in found.items()
        if not each.alone and each.place is not Place.GONE
        for name in key
    }
    return {line: each for key, (line, each) in found.items() if not (each.alone and key & paired)}
