"""The event itself: its name, its regulation, its prizes and its pictures."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace

from sueca_torneio.language import Refusal, _
from sueca_torneio.ledger.actions import Action
from sueca_torneio.ledger.changes import Change, add, remove, update
from sueca_torneio.tournament.limits import MAX_CLAUSES, MAX_PAIRS, MAX_PICTURE_BYTES, MAX_SPONSORS
from sueca_torneio.tournament.operations.checks import long_text, short_text, within
from sueca_torneio.tournament.plan import check_plan
from sueca_torneio.tournament.records import (
    LAST_PLACE,
    ONLY,
    Event,
    Picture,
    PictureUse,
    Prize,
    RegistrationTerms,
)
from sueca_torneio.tournament.regulation.settings import Regulation, StageKind, StagePlan
from sueca_torneio.tournament.regulation.toml_file import check_regulation
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.tournament.stage import Stage


def create(
    name: str,
    regulation: Regulation,
    date: dt.date | None = None,
    place: str = "",
    organiser: str = "",
) -> Change:
    """The first change of every tournament, and the only one that needs no snapshot."""
    details = _name(name), date, short_text(place), short_text(organiser)
    event = Event(ONLY, *details, regulation=check_regulation(regulation))
    return Change(Action.CREATE, (add(event), add(RegistrationTerms(ONLY))))


def carried_over(first: Change, earlier: Snapshot) -> Change:
    """`first`, with an earlier tournament's clauses, fees, prizes and pictures."""
    event = next(edit.record for edit in first.edits if isinstance(edit.record, Event))
    records = (
        replace(event, clauses=earlier.event.clauses),
        replace(earlier.registration, check_in_open=False),
        *earlier.ledger.all(Prize),
        *earlier.ledger.all(Picture),
    )
    return replace(first, edits=tuple(map(add, records)))


def describe(
    snapshot: Snapshot, name: str, date: dt.date | None, place: str, organiser: str
) -> Change:
    texts = {"name": _name(name), "place": short_text(place), "organiser": short_text(organiser)}
    return Change(Action.DESCRIBE, (update(snapshot.event, date=date, **texts),))


def set_clauses(snapshot: Snapshot, clauses: str) -> Change:
    return Change(
        Action.SET_CLAUSES, (update(snapshot.event, clauses=long_text(clauses, MAX_CLAUSES)),)
    )


def set_regulation(snapshot: Snapshot, regulation: Regulation) -> Change:
    """Scoring and tie-breaks can always change; the shape of a drawn stage cannot."""
    regulation = check_regulation(regulation)
    edit = update(snapshot.event, regulation=regulation)
    for stage in snapshot.stages:
        _check_drawn_stage(snapshot, stage, regulation)
    if snapshot.stages and regulation.stages != snapshot.regulation.stages:
        last = snapshot.stages[-1]
        if _shapes(regulation) != _shapes(snapshot.regulation):
            check_plan(regulation, len(last.pairs), last.number)
        changed = snapshot.after([edit])
        for old, new in zip(snapshot.stages, changed.stages, strict=True):
            moved = old.layout.last_rounds != new.layout.last_rounds
            if old.plan.kind.is_bracket and (moved or old.plan.qualify != new.plan.qualify):
                raise _already_drawn(old)
    return Change(Action.SET_REGULATION, (edit,))


def set_prizes(snapshot: Snapshot, prizes: Mapping[int, str]) -> Change:
    """By place; LAST_PLACE is for whoever comes last."""
    wanted = {
        within(place, LAST_PLACE, MAX_PAIRS): short_text(text) for place, text in prizes.items()
    }
    old = [prize for prize in snapshot.ledger.all(Prize) if wanted.get(prize.place) != prize.text]
    kept = {prize.place for prize in snapshot.ledger.all(Prize) if prize not in old}
    ids = snapshot.ledger.new_ids(Prize)
    new = [Prize(next(ids), *each) for each in wanted.items() if each[1] and each[0] not in kept]
    return Change(Action.SET_PRIZES, (*map(remove, old), *map(add, new)))


def add_picture(snapshot: Snapshot, use: PictureUse, png: bytes) -> Change:
    """A new logo takes the place of the old one."""
    if len(png) > MAX_PICTURE_BYTES:
        raise Refusal(_("That picture is too large; choose a smaller one."))
    same = [picture for picture in snapshot.ledger.all(Picture) if picture.use is use]
    if len(same) >= MAX_SPONSORS:
        sentence = _("There is room for {most} sponsors; remove one first.")
        raise Refusal(sentence.format(most=MAX_SPONSORS))
    replaced = same if use is PictureUse.LOGO else []
    picture = Picture(snapshot.ledger.new_id(Picture), use, png)
    return Change(Action.ADD_PICTURE, (*map(remove, replaced), add(picture)))


def remove_picture(snapshot: Snapshot, number: int) -> Change:
    pictures = [picture for picture in snapshot.ledger.all(Picture) if picture.id == number]
    return Change(Action.REMOVE_PICTURE, tuple(map(remove, pictures)))


def _name(name: str) -> str:
    if name := short_text(name):
        return name
    raise Refusal(_("Give the tournament a name."))


def _shape(plan: StagePlan) -> StagePlan:
    return replace(plan, match=(), final=(), final_rounds=1)


def _shapes(regulation: Regulation) -> list[StagePlan]:
    return [_shape(plan) for plan in regulation.stages]


def _check_drawn_stage(snapshot: Snapshot, stage: Stage, regulation: Regulation) -> None:
    if len(regulation.stages) < stage.number:
        raise _already_drawn(stage)
    old, new = (_shapes(each)[stage.number - 1] for each in (snapshot.regulation, regulation))
    if stage is snapshot.stages[-1] and not old.kind.is_bracket:
        old = replace(old, qualify=new.qualify, best_next=new.best_next)
        if old.kind is StageKind.ROUNDS and (new.rounds or 0) >= stage.rounds_drawn:
            old = replace(old, rounds=new.rounds)
        old = replace(old, fill_bracket=new.fill_bracket)
    if old != new:
        raise _already_drawn(stage)


def _already_drawn(stage: Stage) -> Refusal:
    sentence = _("Stage {stage} is already drawn; take its draw back before changing its format.")
    return Refusal(sentence.format(stage=stage.number))
