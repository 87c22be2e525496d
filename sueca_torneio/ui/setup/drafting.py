"""Edits to a regulation that is not saved yet, each keeping the other settings in step."""

from dataclasses import asdict, fields, replace
from typing import Any

from sueca_torneio.game.rules import MatchRules, Penalty, Rules, Scoring
from sueca_torneio.language import Refusal, ngettext
from sueca_torneio.tournament.formats.knockout import Knockout
from sueca_torneio.tournament.formats.registry import FORMATS
from sueca_torneio.tournament.regulation.keys import stage_section
from sueca_torneio.tournament.regulation.sequence import check_plan, first_drawback
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.stage_plan import Overrides, StagePlan
from sueca_torneio.tournament.snapshot import Snapshot

_USUAL_HANDS = 4


def with_setting(draft: Regulation, section: str, key: str, value: Any) -> Regulation:
    """Returns the draft with one key of a section changed."""
    if section != "match":
        return replace(draft, **{section: replace(getattr(draft, section), **{key: value})})
    if key == "scoring":
        # An amount in marks would be nonsense in card points, and the other way round.
        renuncia, conduct = replace(draft.renuncia, amount=None), replace(draft.conduct, talk=None)
        draft = replace(draft, renuncia=renuncia, conduct=conduct)
    return replace(draft, match=_edited_match(draft.match, key, value))


def with_stage_setting(plan: StagePlan, key: str, value: Any) -> StagePlan:
    """Returns the plan with one key changed. Another `kind` keeps only the common keys."""
    if key == "final" and bool(value) != bool(plan.final):
        # Whoever lengthens the final seldom means third place too, and can tick it if they do.
        plan = replace(plan, third_place_as_final=not value)
    if key != "kind":
        return replace(plan, **{key: value})
    common = {each.name: getattr(plan, each.name) for each in fields(StagePlan)}
    return replace(FORMATS[value](**common), tiers=())


def overridden(base: MatchRules, overrides: Overrides, key: str, value: Any) -> Overrides:
    """Returns `overrides` with one key changed, keeping only what differs from `base`."""
    wanted = asdict(_edited_match(replace(base, **dict(overrides)), key, value))
    return tuple((name, own) for name, own in wanted.items() if own != getattr(base, name))


def with_another_stage(stages: tuple[StagePlan, ...]) -> tuple[StagePlan, ...]:
    """Returns the stages with a knockout added, and a usual number going on to it."""
    *earlier, last = stages
    if last.has_standings and not last.selects:
        last = replace(last, qualify=2 if last.is_divided else 4)
    return *earlier, last, Knockout()


def as_shown(draft: Regulation, section: str) -> tuple[object, set[str]]:
    """Returns a section with its amounts filled in, and its keys that mean nothing now."""
    rules = Rules(draft.match, draft.renuncia, draft.conduct)
    if section == "renuncia":
        counted = draft.renuncia.penalty in (Penalty.ADD, Penalty.SUBTRACT)
        idle = set() if counted else {"amount"}
        return replace(draft.renuncia, amount=rules.renuncia_amount), idle
    if section == "conduct":
        return replace(draft.conduct, talk=rules.talk_amount), set()
    return getattr(draft, section), idle_in_match(draft.match) if section == "match" else set()


def idle_in_match(match: MatchRules) -> set[str]:
    """Returns the keys of [match] that mean nothing beside the others."""
    fixed = {"target", "sets_to_win"} if match.hands else set()
    return fixed | ({"tie", "marks", "bandeira"} if match.by_points else set())


def idle_in_stage(stages: tuple[StagePlan, ...], index: int) -> set[str]:
    """Returns the keys that mean nothing to this stage, where it stands."""
    plan, last = stages[index], index == len(stages) - 1
    idle = {key for key in stage_section().keys if not hasattr(plan, key)} | plan.idle_keys(last)
    if not (plan.final and plan.plays_for_third):
        idle.add("third_place_as_final")
    if index:
        idle.add("seeding")
    if plan.tiers:
        idle.add("qualify")
    elif not (index and last and plan.can_have_tiers):
        idle.add("tiers")
    return idle


def fit(snapshot: Snapshot, regulation: Regulation) -> tuple[bool, str]:
    """Returns whether these stages suit the pairs entered, and a sentence that says so."""
    pairs = len(snapshot.playing)
    if pairs < 2 or snapshot.stages:
        return True, ""
    try:
        check_plan(regulation, pairs)
    except Refusal as refusal:
        return False, str(refusal)
    if drawback := first_drawback(regulation, pairs):
        return False, drawback
    sentence = ngettext(
        "This format fits the {count} pair entered.",
        "This format fits the {count} pairs entered.",
        pairs,
    )
    return True, sentence.format(count=pairs)


def _edited_match(match: MatchRules, key: str, value: Any) -> MatchRules:
    if key == "scoring":
        hands = (match.hands or _USUAL_HANDS) if value is Scoring.POINTS else 0
        match = replace(match, hands=hands, walkover=())
    return replace(match, **{key: value})
