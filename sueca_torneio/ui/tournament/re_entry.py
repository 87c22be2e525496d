"""Putting a beaten pair into a vacant place, and taking its re-entry fee."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sueca_torneio.language import _
from sueca_torneio.language.money import money
from sueca_torneio.ledger.records import CASH, MB_WAY, TRANSFER
from sueca_torneio.tournament.matches import MatchState
from sueca_torneio.tournament.operations import re_entry
from sueca_torneio.tournament.records import PairNumber
from sueca_torneio.ui.kit.boxes import Question
from sueca_torneio.ui.kit.fields import Choice
from sueca_torneio.ui.kit.form import Form
from sueca_torneio.ui.session import Session
from sueca_torneio.ui.tournament.review import do_reviewed
from sueca_torneio.views import names
from sueca_torneio.views.accounts.words import method_name
from sueca_torneio.views.match.description import describe_match


def ask_re_entry(parent: QWidget, session: Session, typed: PairNumber | None = None) -> bool:
    """Asks which pair takes which place and how it pays, and says whether one was put back.

    `typed` is the pair whose players were typed again; it refuses if that one has no place.
    """
    snapshot, form = session.snapshot, Form(stacked=True)
    places, title = re_entry.open_places(snapshot), _("Put a pair back")
    beaten = list(dict.fromkeys(pair for _state, pairs in places for pair in pairs))
    explanation = _("It remains one pair, with its number, and is ranked once.")
    if typed:
        re_entry.places_for(snapshot, typed)
        known = _("These two players are already entered as {pair}, which is out. It can re-enter.")
        beaten = [typed]
        explanation = f"{known.format(pair=names.pair_label(snapshot, typed))} {explanation}"
    labelled = [(each, names.pair_label(snapshot, each)) for each in beaten]
    pair = form.add(_("Beaten pair"), Choice(labelled))
    place: Choice[MatchState] = form.add(_("Vacant place"), Choice())
    form.show_row(pair, not typed)
    fee = snapshot.registration.re_entry_fee_cents
    methods: list[tuple[str | None, str]] = [(m, method_name(m)) for m in (CASH, MB_WAY, TRANSFER)]
    paying = Choice([*methods, (None, _("Pays later"))])
    form.add(_("Re-entry fee of {amount}").format(amount=money(fee)), paying)
    form.show_row(paying, bool(fee))

    def label(state: MatchState) -> str:
        return names.dotted(describe_match(snapshot, state).in_stage, names.versus(snapshot, state))

    def offer_places() -> None:
        place.set_options((state, label(state)) for state, own in places if pair.value() in own)

    def use() -> None:
        match, method = place.value(), paying.value()
        operation = partial(re_entry.re_enter, number=pair.value(), match=match.id, method=method)
        # That a bye becomes a match goes without saying, unless it breaks up one on a table.
        do_reviewed(parent, session, operation, scores_shown=match.match.round == 1)

    pair.changed.connect(offer_places)
    offer_places()
    Question(parent, title, _("Put it back"), form, place, use, explanation).run()
    return len(session.snapshot.stages[-1].put_back) > len(snapshot.stages[-1].put_back)
