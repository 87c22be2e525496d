"""What a document's function is given, and the round and matches that its request is about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sueca_torneio.individuals.sittings import Sitting
from sueca_torneio.individuals.snapshot import IndividualsSnapshot
from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.history import HistoryLine
from sueca_torneio.reports.documents.print_job import PrintJob
from sueca_torneio.reports.individuals.request import PaperRequest
from sueca_torneio.reports.pdf.pages import Letterhead
from sueca_torneio.reports.print_request import Document, PrintRequest


@dataclass(frozen=True, slots=True)
class PaperJob:
    """A request, with the event that it is to be printed from."""

    snapshot: IndividualsSnapshot
    request: PaperRequest
    head: Letterhead
    history: Callable[[], Sequence[HistoryLine]]

    def round(self) -> int:
        """Returns the round asked for, or else the one in play. Refuses one that is not drawn."""
        snapshot, asked = self.snapshot, self.request.round
        if not snapshot.rounds:
            raise Refusal(_("Nothing has been drawn yet; make the draw, and then print."))
        if asked is not None and asked not in snapshot.rounds:
            sentence = _("Round {round} has not been drawn; choose one from 1 to {last}.")
            raise Refusal(sentence.format(round=asked, last=len(snapshot.rounds)))
        return asked or len(snapshot.rounds)

    def matches(self) -> list[Sitting]:
        """Returns the match asked for, or those of the round asked for, or else all."""
        if self.request.match is not None:
            return [self.snapshot.match(self.request.match)]
        number, every = self.round(), self.request.round is None
        return [m for m in self.snapshot.matches.values() if every or m.round == number]

    def for_pairs(self, document: Document) -> PrintJob:
        """Returns the same request as one for a document of the pairs'."""
        own = self.request
        request = PrintRequest(
            document,
            round=own.round,
            match=own.match,
            style=own.style,
            per_page=own.per_page,
            copies=own.copies,
            count=own.count,
        )
        return PrintJob(self.snapshot.as_pairs, request, self.head, self.history)
