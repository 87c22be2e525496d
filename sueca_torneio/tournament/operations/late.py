"""Finding a place in a draw that is already made: for a late pair, or a beaten one."""

from collections.abc import Sequence
from dataclasses import replace

from sueca_torneio.game.plays import SIDES, Side
from sueca_torneio.language import Refusal, _
from sueca_torneio.language.text import choices
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, Edit, add, update
from sueca_torneio.tournament.advance import misattributed
from sueca_torneio.tournament.consequences import consequences
from sueca_torneio.tournament.consolation import still_playing
from sueca_torneio.tournament.formats.format import LatePlace, format_of
from sueca_torneio.tournament.matches import (
    MatchState,
    Status,
    Vacancy,
    fill_empty_side,
    latest_matches,
)
from sueca_torneio.tournament.records import (
    Bracket,
    Entrant,
    LoserOf,
    Match,
    PairNumber,
    Source,
    WinnerOf,
)
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage
from sueca_torneio.tournament.table_allocation import occupied_tables

_MOST_CHOICES = 3


class NoFreePlace(Refusal):
    """Every place for a late pair upsets somebody. It could play any of `rivals`, if told to."""

    def __init__(self, pair: PairNumber, rivals: Sequence[PairNumber]) -> None:
        sentence = _(
            "A late pair would break up a match that is on a table, or take a bye that is already "
            "a win; enter it on its own, and say which pair it plays: {rivals}."
        )
        super().__init__(sentence.format(rivals=choices(rivals)))
        self.pair, self.rivals = pair, tuple(rivals)


def find_place(snapshot: Snapshot, pair: PairNumber, against: int | None = None) -> list[Edit]:
    """Returns the edits that put a late pair into the first stage, or refuses with why not.

    It takes the bye of the pair `against`, even if that breaks up a match with no entries. With
    none named it takes a place that upsets nobody, or raises `NoFreePlace`.
    """
    stage = snapshot.stages[0]
    if stage.over or len(snapshot.stages) > 1:
        raise Refusal(_("The first stage is over, so it is too late for another pair to enter."))
    places = format_of(stage.plan).late_places(stage, pair)
    if against is None:
        place = _free_place(snapshot, pair, places)
    elif not (named := [each for each in places if each.rival == against]):
        raise Refusal(_("Pair {pair} has no bye for a late pair to take.").format(pair=against))
    else:
        place = named[0]
    entrant = Entrant(snapshot.ledger.new_id(Entrant), stage.number, pair, place.group, late=True)
    return [add(entrant), *_with_next_numbers(stage, place.edits)]


def open_byes(snapshot: Snapshot, number: int) -> list[MatchState]:
    """Returns the byes that a pair which is sitting out could turn into matches."""
    pair = snapshot.pair(number).id
    for stage in snapshot.stages[-1:]:
        if pair not in snapshot.withdrawals and pair in format_of(stage.plan).still_in(stage):
            return stage.byes_open_to(pair)
    return []


def take_bye(snapshot: Snapshot, number: int) -> Change:
    """Seats a pair that missed a round's draw against the pair with its bye, or refuses.

    Where later rounds are drawn too, it takes their byes as well.
    """
    pair, byes = snapshot.pair(number).id, open_byes(snapshot, number)
    if not byes:
        sentence = _("Pair {pair} is not sitting out a round in which it could take the bye.")
        raise Refusal(sentence.format(pair=number))
    edits = tuple(fill_empty_side(bye.match, pair) for bye in byes)
    return Change(Action.TAKE_BYE, edits, {"match": byes[0].id, "pairs": [*byes[0].pairs, pair]})


def vacant_places(snapshot: Snapshot) -> list[tuple[MatchState, Side]]:
    """Returns the sides in a knockout that nobody holds, or that a withdrawn pair holds.

    In the first round those are the byes of pairs that have not begun to play.
    """
    if not snapshot.stages or not snapshot.stages[-1].plan.can_put_back:
        return []
    stage, gone = snapshot.stages[-1], snapshot.withdrawals
    unplayed = (
        stage.pairs - {pair for s in stage.matches if s.entries for pair in s.pairs} - {*gone}
    )

    def is_vacant(state: MatchState, side: Side) -> bool:
        if state.match.round > 1:
            return state.sides[side] is Vacancy.NOBODY or state.sides[side] in gone
        return state.sides[side] is Vacancy.NOBODY and state.sides[side.other] in unplayed

    return [
        (state, side)
        for state in stage.states
        if state.match.bracket is Bracket.MAIN
        and not state.entries
        and not stage.layout.ended_early
        for side in SIDES
        if is_vacant(state, side)
    ]


def beaten_before(snapshot: Snapshot, place: MatchState) -> list[PairNumber]:
    """Returns the pairs that left this bracket in an earlier round or in round 1, latest first."""
    last = latest_matches(
        state
        for state in snapshot.stage_of(place).states
        if (state.match.group, state.match.bracket) == (place.match.group, Bracket.MAIN)
    )
    elsewhere = {*snapshot.withdrawals, *still_playing(snapshot)}
    beaten = [
        pair
        for pair, state in last.items()
        if state.status is Status.FINISHED and state.winner != pair
        if state.match.round < max(place.match.round, 2) and pair not in elsewhere
    ]
    return sorted(beaten, key=lambda pair: (-last[pair].match.round, pair))


def put_back(snapshot: Snapshot, match: int, number: int) -> Change:
    """Gives a match's vacant place to a pair that was beaten earlier in its bracket.

    Refuses a match with no such place, and any other pair.
    """
    pair = snapshot.pair(number).id
    vacant = [place for place in vacant_places(snapshot) if place[0].id == match]
    if not vacant:
        sentence = _("Match {match} has no vacant place; one falls vacant when a pair withdraws.")
        raise Refusal(sentence.format(match=match))
    state, side = vacant[0]
    if pair in still_playing(snapshot):
        sentence = _("Pair {pair} is playing in the consolation bracket; choose another.")
        raise Refusal(sentence.format(pair=pair))
    if pair not in beaten_before(snapshot, state):
        sentence = _("Pair {pair} was not beaten in an earlier round of this bracket.")
        raise Refusal(sentence.format(pair=pair))
    edits = [_with_side(state.match, side, pair)]
    for other in snapshot.stage_of(state).states:
        if other.match.bracket is Bracket.THIRD_PLACE and pair in other.sides:
            edits.append(_with_side(other.match, other.side_of(pair), None))
    return Change(Action.PUT_BACK, tuple(edits), {"match": match, "pairs": [pair]})


def places_put_back(snapshot: Snapshot) -> list[tuple[MatchState, Side]]:
    """Returns the sides that are held by pairs that were put back."""
    put_back = (each for stage in snapshot.stages[-1:] for each in stage.put_back)
    return [(state, state.side_of(pair)) for state, pair in put_back]


def take_out(snapshot: Snapshot, number: int) -> Change:
    """Gives the place that a pair was put back into to whoever earned it; or makes it a bye."""
    held = [
        (state, side) for state, side in places_put_back(snapshot) if state.sides[side] == number
    ]
    if not held:
        raise Refusal(_("Pair {pair} was not put back into a bracket.").format(pair=number))
    state, side = held[-1]
    facts = {"match": state.id, "pairs": [number]}
    if state.match.round == 1:
        return Change(Action.TAKE_OUT, (_with_side(state.match, side, None),), facts)
    own = [s.match for s in snapshot.stage_of(state).states if s.match.group == state.match.group]
    feeders = [match for match in own if match.round == state.match.round - 1]
    taken = {source for match in own for source in (match.first, match.second)}
    free = [match for match in feeders if WinnerOf(match.id) not in taken]
    feeder = min(free, key=lambda match: match.slot != 2 * state.match.slot + side)
    edits = [_with_side(state.match, side, WinnerOf(feeder.id))]
    for match in own:
        if match.bracket is Bracket.THIRD_PLACE and None in (match.first, match.second):
            lost = next(m for m in own if m.round == match.round - 1 and LoserOf(m.id) not in taken)
            if snapshot.states[lost.id].loser == number:
                edits.append(fill_empty_side(match, LoserOf(lost.id)))
    return Change(Action.TAKE_OUT, tuple(edits), facts)


def _free_place(snapshot: Snapshot, pair: PairNumber, places: Sequence[LatePlace]) -> LatePlace:
    at_table = {each for state in occupied_tables(snapshot).values() for each in state.pairs}
    rivals: dict[object, PairNumber] = {}  # one for each match that could be broken up
    # Trying a place works out the whole bracket, so those that plainly upset a table come last.
    for place in sorted(places, key=lambda place: place.rival in at_table):
        if place.rival is None:
            return place
        if place.rival in at_table and len(rivals) >= _MOST_CHOICES:
            break
        if misattributed(after := snapshot.after(place.edits)):
            continue
        broken_up = consequences(snapshot, after).broken_up
        if not broken_up and not place.takes_a_win:
            return place
        rivals.setdefault(tuple(each.before.id for each in broken_up), place.rival)
    if not rivals:
        raise Refusal(_("Every pair that had a bye has begun its next match; it is too late."))
    raise NoFreePlace(pair, [*rivals.values()][:_MOST_CHOICES])


def _with_next_numbers(stage: Stage, edits: Sequence[Edit]) -> Sequence[Edit]:
    """Gives the byes that `edits` turn into matches the lowest numbers that any bye holds.

    Byes are numbered after the matches, so the sheets would otherwise jump from 22 to 28.
    """
    stored = {state.id: state.match for state in stage.states}
    filled = {edit.after.id: edit.after for edit in edits if isinstance(edit.after, Match)}
    byes = sorted(state.id for state in stage.states if state.is_unplayed_bye)
    if not filled.keys() <= set(byes):
        return edits
    numbers = dict(zip(sorted(byes, key=lambda bye: bye not in filled), byes, strict=True))

    def moved(source: Source) -> Source:
        if isinstance(source, WinnerOf | LoserOf):
            return replace(source, match=numbers.get(source.match, source.match))
        return source

    renumbered = (
        replace(m, id=numbers.get(m.id, m.id), first=moved(m.first), second=moved(m.second))
        for m in (stored | filled).values()
    )
    return [Edit(stored[match.id], match) for match in renumbered if match != stored[match.id]]


def _with_side(match: Match, side: Side, source: Source) -> Edit:
    return update(match, first=source) if side is Side.FIRST else update(match, second=source)
