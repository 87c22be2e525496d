"""The ready-made regulations of resources/presets, and loading a regulation by name or path."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sueca_torneio.language import N_, Refusal, SystemFailure, _
from sueca_torneio.language.resources import resource
from sueca_torneio.language.text import choices
from sueca_torneio.tournament.operations.event import with_preset
from sueca_torneio.tournament.regulation.settings import Regulation
from sueca_torneio.tournament.regulation.toml_file import (
    MAX_REGULATION_BYTES,
    decode_toml,
    read_regulation,
)

# In the order in which they are offered.
_PRESETS = {
    "knockout": (
        N_("Knockout to 15"),
        N_("Whoever loses is out. For any number of pairs, with a match for third place."),
    ),
    "league": (N_("League to 15"), N_("Everybody meets everybody once. Best with few pairs.")),
    "groups-knockout": (
        N_("Groups and knockout to 15"),
        N_("Four groups; the first two of each go on to the quarter-finals. For 12 to 24 pairs."),
    ),
    "to-4": (N_("Quick knockout to 4"), N_("Short matches, as they are played in a café.")),
    "to-8": (
        N_("Knockout to 8"),
        N_("A renúncia gives the rivals 4 marks, and a false claim gives the accused 2."),
    ),
    "to-15-subtract": (
        N_("Knockout to 15, renúncia subtracted"),
        N_("A renúncia takes 4 marks from the pair that made it."),
    ),
    "best-of-three": (
        N_("Knockout, best of three"),
        N_("The first pair to win two sets of 4 marks goes on."),
    ),
    "redrawn-knockout": (
        N_("Knockout to 10, drawn every round"),
        N_("A fresh draw before every round, and 15 minutes' tolerance. Usual with 16 pairs."),
    ),
    "repescagem": (
        N_("Knockout with repescagem"),
        N_("Everybody plays one round; the winners and the best losers fill the bracket."),
    ),
    "double-knockout": (N_("Double knockout to 15"), N_("A pair is only out at its second loss.")),
    "lives": (
        N_("Three lives, to 4"),
        N_("A pair is only out at its third defeat. Short matches, and a draw before each round."),
    ),
    "groups-play-off": (
        N_("Groups and play-off, best of three"),
        N_("Four groups of about 8 pairs, in sets to 4; the first four of each go on."),
    ),
    "club-league": (
        N_("League over several weeks"),
        N_("Matches to 15, with 3 points for a win, 1 for a loss and none for a no-show."),
    ),
    "points-league": (
        N_("League by card points"),
        N_("Four hands a match, ranked by total points. Talk and signals come off the standings."),
    ),
    "open": (
        N_("Open, five rounds for everybody"),
        N_("For hundreds of pairs, ranked by wins and then mark difference. Signals are allowed."),
    ),
    "three-brackets": (
        N_("Qualifiers and three brackets"),
        N_("For about 96 pairs: four rounds, then gold, silver and bronze brackets of 32."),
    ),
    "between-parishes": (
        N_("Knockout between parishes"),
        N_("Pairs of one parish or club are kept apart, and third place is played for."),
    ),
    "azores": (
        N_("Sueca of the Azores"),
        N_("The ten takes the place of the seven, and trumps are cut from the cards left out."),
    ),
    "latin": (
        N_("Sueca with the Latin pack"),
        N_("The knight and the knave take the place of the jack and the queen."),
    ),
    "brazil": (
        N_("Sueca of Brazil"),
        N_("Played clockwise, to 4; a leader with under 10 points may call a redeal (melar)."),
    ),
}


@dataclass(frozen=True, slots=True)
class Preset:
    """A ready-made regulation, with its key and its translated title and description."""

    key: str
    title: str
    description: str
    regulation: Regulation


def presets() -> tuple[Preset, ...]:
    """Returns every preset, in the order in which they are offered."""
    return tuple(_preset(key) for key in _PRESETS)


def load_rules(preset_or_path: str | Path, replacing: Regulation | None = None) -> Regulation:
    """Loads a preset by its key, or else a TOML file. A `Path` is always a file.

    When it is `replacing` a tournament's regulation, a preset keeps that one's tables and local
    words, and a file with no settings is refused, since it would wipe them all.
    """
    if isinstance(preset_or_path, str) and preset_or_path.lower() in _PRESETS:
        preset = _preset(preset_or_path.lower()).regulation
        return with_preset(replacing, preset) if replacing else preset
    return read_regulation(rules_toml(preset_or_path, allow_empty=not replacing))


def rules_toml(preset_or_path: str | Path, *, allow_empty: bool = True) -> str:
    """Returns the TOML of a preset for any kind of event, or else of a file."""
    shipped = {each.stem: each for each in sorted(resource("presets").glob("*.toml"))}
    path = Path(preset_or_path)
    if isinstance(preset_or_path, str):
        path = shipped.get(preset_or_path.lower(), path)
    try:
        if not path.is_file():
            raise Refusal(
                _(
                    "There is no regulation called “{name}”: "
                    "give a .toml file, or one of {presets}."
                ).format(name=preset_or_path, presets=choices(_PRESETS | shipped))
            )
        with path.open("rb") as file:
            return decode_toml(file.read(MAX_REGULATION_BYTES + 1), allow_empty=allow_empty)
    except OSError as error:
        raise SystemFailure(
            _(
                "The regulation “{name}” could not be opened. "
                "Check that you may read the file, or copy it to another folder."
            ).format(name=path)
        ) from error


def _preset(key: str) -> Preset:
    title, description = map(_, _PRESETS[key])
    return Preset(key, title, description, replace(_shipped(key), name=title))


@cache
def _shipped(key: str) -> Regulation:
    return read_regulation(rules_toml(key))
