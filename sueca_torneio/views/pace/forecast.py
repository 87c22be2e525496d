"""The forecast, and the ways of ending sooner, in words."""

import datetime as dt
from typing import assert_never

from sueca_torneio.game.rules import MatchRules
from sueca_torneio.language import _, ngettext
from sueca_torneio.tournament.pace.forecast import Forecast
from sueca_torneio.tournament.pace.savings import Remedy, Saving
from sueca_torneio.tournament.snapshot import Snapshot
from sueca_torneio.views import names


def duration(minutes: float) -> str:
    """Writes a length of time, as in "35 min" or "2 h 05"."""
    hours, rest = divmod(int(minutes), 60)
    return f"{hours} h {rest:02}" if hours else f"{rest} min"


def about(moment: dt.datetime) -> str:
    """Writes the hour at the next five minutes, since a forecast is no surer than that."""
    return f"{moment + dt.timedelta(minutes=-moment.minute % 5):%H:%M}"


def endings(forecast: Forecast) -> list[str]:
    """Says when the stage and the tournament should end, in one line or two."""
    last = _("Tournament ends at about {time}")
    if forecast.ends is None:
        last = _("Today's play ends at about {time}")
    lines = [last.format(time=about(forecast.today_ends))]
    if forecast.stage_ends and forecast.stage_ends < forecast.today_ends:
        lines.insert(0, _("Stage ends at about {time}").format(time=about(forecast.stage_ends)))
    return lines


def endings_in_a_line(forecast: Forecast) -> str:
    """Says the same as `endings`, more briefly."""
    if forecast.ends and forecast.stage_ends and forecast.stage_ends < forecast.ends:
        both = _("Expected end: stage {stage}, tournament {time}")
        return both.format(stage=about(forecast.stage_ends), time=about(forecast.ends))
    return endings(forecast)[-1]


def overrun(forecast: Forecast) -> str:
    """Says that play should go on after the hall closes, if it should."""
    if not forecast.overruns:
        return ""
    sentence = _("At this pace play ends at about {time}, and the hall closes at {closes}.")
    return sentence.format(time=about(forecast.today_ends), closes=f"{forecast.closes:%H:%M}")


def grounds(forecast: Forecast) -> str:
    """Says what the forecast rests on."""
    sentence = _("No match has been timed yet, so this supposes {time} for each.")
    if forecast.timed_matches:
        sentence = ngettext(
            "A match takes about {time} here, going by the {count} that has ended.",
            "A match takes about {time} here, going by the last {count}.",
            forecast.timed_matches,
        )
    return sentence.format(time=duration(forecast.match_minutes), count=forecast.timed_matches)


def offer(saving: Saving) -> str:
    """Says what a saving would change."""
    match saving.remedy:
        case Remedy.FLOW:
            return _("Start each match as soon as its two pairs are free")
        case Remedy.SHORTER_MATCHES:
            return _shorter_matches(saving.before, saving.after)
        case Remedy.ROUND_FEWER:
            return _("Play one round fewer")
        case Remedy.NO_THIRD_PLACE:
            return _("Do without the match for third place")
        case _:
            assert_never(saving.remedy)


def gain(saving: Saving) -> str:
    """Says how much a saving gains, and when play would then end."""
    then = saving.forecast
    return names.dotted(
        _("Saves {time}").format(time=duration(saving.minutes)),
        _("ends at {time}").format(time=about(then.today_ends)),
        _("still after the hall closes") if then.overruns else "",
    )


def _shorter_matches(before: Snapshot, after: Snapshot) -> str:
    """Names the first round whose matches are shorter, and what they become."""
    plans = zip(before.regulation.stages, after.regulation.stages, strict=True)
    number, plan = next((n, new) for n, (old, new) in enumerate(plans, 1) if old != new)
    drawn = number <= len(after.stages)
    start = names.stage_title(after, number)
    if drawn:
        stage = after.stage(number)
        start = names.round_title(stage, max(stage.layout.rounds - plan.final_rounds + 1, 1))
    length = _length(after.regulation.rules(plan, final=drawn).match)
    return _("Shorter matches ({length}), starting with: {round}").format(
        length=length, round=start
    )


def _length(match: MatchRules) -> str:
    if match.hands:
        return ngettext("{count} hand", "{count} hands", match.hands).format(count=match.hands)
    text = _("best of {sets}, to {target}") if match.most_sets > 1 else _("one set, to {target}")
    return text.format(sets=match.most_sets, target=match.target)
