"""An event for individuals at one instant. It never changes, so any thread may read it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain

from sueca_torneio.individuals.partnerships import Partnerships
from sueca_torneio.individuals.records import (
    OwnSettings,
    Participant,
    Presence,
    Round,
    RoundDraft,
    RoundPlan,
)
from sueca_torneio.individuals.regulation import SMALL_TABLE, Game, IndividualsRegulation, Programme
from sueca_torneio.individuals.sittings import (
    ItalianaSitting,
    Sitting,
    italiana_sittings,
    partners_sittings,
)
from sueca_torneio.individuals.standings import (
    PlayerPlacing,
    PlayerStanding,
    final_ranking,
    rank_players,
)
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.changes import Edit
from sueca_torneio.tournament.books import Books
from sueca_torneio.tournament.records import ONLY, EventDetails, RegistrationTerms


class IndividualsSnapshot:
    """An event's records, and everything that is worked out from them. `earlier` saves work."""

    def __init__(
        self, as_pairs: Partnerships, earlier: "IndividualsSnapshot | None" = None
    ) -> None:
        self.as_pairs, self.ledger = as_pairs, as_pairs.ledger
        own, known = self.ledger.by_id(OwnSettings)[ONLY], earlier.matches if earlier else {}
        self.regulation = IndividualsRegulation(own.individuals, own.italiana, as_pairs.regulation)
        sittings = chain(
            italiana_sittings(self.ledger, own.italiana, known), partners_sittings(as_pairs, known)
        )
        # By number, which is the playing order.
        self.matches: Mapping[int, Sitting] = {sitting.id: sitting for sitting in sittings}

    def after(self, edits: Sequence[Edit]) -> "IndividualsSnapshot":
        """Returns the snapshot that `edits` lead to, with no checks and no tables given out."""
        return IndividualsSnapshot(self.as_pairs.after(edits), self) if edits else self

    @property
    def event(self) -> EventDetails:
        """The event's name, date, place, organiser and clauses."""
        return self.as_pairs.event

    @property
    def programme(self) -> Programme:
        """The game and its rounds."""
        return self.regulation.individuals

    @property
    def game(self) -> Game:
        """What is played."""
        return self.programme.game

    @property
    def registration(self) -> RegistrationTerms:
        """The fees, and whether check-in is in use."""
        return self.as_pairs.registration

    @property
    def books(self) -> Books:
        """The accounts: what each player is charged, and every payment."""
        return self.as_pairs.books

    @property
    def players(self) -> Mapping[int, Participant]:
        """Everybody on the list, by number. `name_of` has their names."""
        return self.ledger.by_id(Participant)

    @cached_property
    def playing(self) -> list[int]:
        """The players that the next round would take."""
        return [
            number for number, each in self.players.items() if each.presence is Presence.PLAYING
        ]

    @cached_property
    def rounds(self) -> Mapping[int, Round]:
        """The rounds that are drawn, by number. A final is the last of them."""
        return {each.number: each for each in self.ledger.all(Round)}

    @cached_property
    def by_round(self) -> Mapping[int, list[Sitting]]:
        """Each round's matches."""
        matches: dict[int, list[Sitting]] = {number: [] for number in self.rounds}
        for match in self.matches.values():
            matches[match.round].append(match)
        return matches

    @cached_property
    def unfinished(self) -> list[Sitting]:
        """The matches to be played now, with a table or waiting for one."""
        return [match for match in self.matches.values() if not match.finished]

    @property
    def stored_draft(self) -> RoundDraft | None:
        """The draft that the file holds, even if it is stale."""
        return next(iter(self.ledger.all(RoundDraft)), None)

    @property
    def final(self) -> Sitting | None:
        """The final table, once it is drawn."""
        last = self.rounds.get(len(self.rounds))
        return self.by_round[last.number][0] if last and last.final else None

    @property
    def fully_drawn(self) -> bool:
        """Whether no round is left to draw. A final that would lack players is not waited for."""
        if len(self.rounds) < self.programme.rounds:
            return False
        return bool(self.final) or not self.programme.final or len(self.playing) < SMALL_TABLE

    @property
    def finished(self) -> bool:
        """Whether nothing is left to draw or to play."""
        return self.fully_drawn and not self.unfinished

    @cached_property
    def standings(self) -> tuple[PlayerStanding, ...]:
        """The players in order, by their finished matches; empty before the first draw."""
        if not self.rounds:
            return ()
        return rank_players(self.ledger, self.regulation, self.matches.values())

    @cached_property
    def ranking(self) -> tuple[PlayerPlacing, ...]:
        """The final ranking; empty until the event is finished."""
        return final_ranking(self.standings, self.final, self.regulation) if self.finished else ()

    def player(self, number: int) -> Participant:
        """Returns the player with that number, or refuses."""
        if number not in self.players:
            sentence = _("There is no player number {player}; check the list of players.")
            raise Refusal(sentence.format(player=number))
        return self.players[number]

    def name_of(self, number: int) -> str:
        """Returns the name of a player who is on the list."""
        return self.as_pairs.players[number].name

    def match(self, number: int) -> Sitting:
        """Returns the match with that number, or refuses."""
        if number not in self.matches:
            sentence = _("There is no match number {match}; check the number on its sheet.")
            raise Refusal(sentence.format(match=number))
        return self.matches[number]

    def italiana_match(self, number: int) -> ItalianaSitting:
        """Returns a match of sueca italiana. Refuses any other."""
        match = self.match(number)
        if not isinstance(match, ItalianaSitting):
            raise Refusal(_("This event plays ordinary sueca, which has no bids."))
        return match

    def matches_of(self, player: int) -> list[Sitting]:
        """Returns a player's matches, in playing order."""
        return self._matches_by_player.get(player, [])

    def plan_of(self, number: int) -> RoundPlan:
        """Returns who sat with whom in a round, and who rested. Refuses one that is not drawn."""
        if number not in self.rounds:
            raise Refusal(_("Round {round} has not been drawn.").format(round=number))
        tables = tuple(match.players for match in self.by_round[number])
        return RoundPlan(tables, self.rounds[number].resting)

    def was_drawn(self, player: int) -> bool:
        """Whether a player has had a seat or a rest in any round."""
        rested = (player in each.resting for each in self.rounds.values())
        return bool(self.matches_of(player)) or any(rested)

    @cached_property
    def _matches_by_player(self) -> Mapping[int, list[Sitting]]:
        matches: dict[int, list[Sitting]] = {}
        for match in self.matches.values():
            for player in match.players:
                matches.setdefault(player, []).append(match)
        return matches
