"""What a judge may touch in sueca italiana. With drawn partners, it is as for pairs."""

from dataclasses import dataclass

from sueca_torneio.individuals.sittings import ItalianaSitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import _
from sueca_torneio.ledger.records import Judge
from sueca_torneio.tournament.permissions import NotPermitted


@dataclass(frozen=True, slots=True)
class ItalianaPermissions:
    """What one judge may do in one snapshot: the matches of their tables, and their last entry."""

    snapshot: IndividualsSnapshot
    judge: Judge

    def match(self, number: int) -> ItalianaSitting:
        """Returns a match, and refuses one that is not this judge's."""
        match = self.snapshot.italiana_match(number)
        if not self.covers(match):
            raise NotPermitted(_("This match is not at one of your tables; call the organiser."))
        return match

    def check_write(self, match: ItalianaSitting) -> None:
        """Refuses a new entry on a match that is finished."""
        if match.finished:
            raise NotPermitted(_("This match is finished; only the organiser can change it."))

    def check_undo(self, match: ItalianaSitting) -> None:
        """Refuses to take back an entry unless the judge `may_undo` it."""
        if not self.may_undo(match):
            raise NotPermitted(_("Only the organiser can take that entry back."))

    def covers(self, match: ItalianaSitting) -> bool:
        """Whether a match is at one of the judge's tables, or has lost its table since begun."""
        if match.table is None:
            return match.begun and (not self.judge.tables or self._wrote_on(match))
        return not self.judge.tables or match.table in self.judge.tables

    def may_undo(self, match: ItalianaSitting) -> bool:
        """Whether the last entry is the judge's own, and no round has been drawn since the end."""
        if not match.entries or match.entries[-1].judge != self.judge.name:
            return False
        return not match.finished or match.round == len(self.snapshot.rounds)

    def in_play(self) -> list[ItalianaSitting]:
        """Lists the judge's matches that are to be played now."""
        return [match for match in self._own() if not match.finished]

    def just_finished(self) -> list[ItalianaSitting]:
        """Lists the last few finished matches that the judge may reopen, the latest first."""
        own = [match for match in self._own() if match.finished and self.may_undo(match)]
        return sorted(own, key=lambda match: -match.entries[-1].id)[:3]

    def _own(self) -> list[ItalianaSitting]:
        matches = self.snapshot.matches.values()
        return [each for each in matches if isinstance(each, ItalianaSitting) and self.covers(each)]

    def _wrote_on(self, match: ItalianaSitting) -> bool:
        return any(entry.judge == self.judge.name for entry in match.entries)
