"""The ready-made regulations for individuals, and loading one by name or path."""

from dataclasses import dataclass, replace
from pathlib import Path

from sueca_torneio.individuals.operations.event import with_preset
from sueca_torneio.individuals.regulation import IndividualsRegulation
from sueca_torneio.individuals.toml_file import read_regulation
from sueca_torneio.language import N_, _
from sueca_torneio.views.regulation.presets import rules_toml

_PRESETS = {
    "italiana": (
        N_("Sueca italiana"),
        N_("For individuals: tables of five, an auction from 61 and a secret partner."),
    ),
    "drawn-partners": (
        N_("Sueca with drawn partners"),
        N_("For individuals: people come alone, and get a new partner in each round."),
    ),
}


@dataclass(frozen=True, slots=True)
class IndividualsPreset:
    """A ready-made regulation, with its key and its translated title and description."""

    key: str
    title: str
    description: str
    regulation: IndividualsRegulation


def presets() -> tuple[IndividualsPreset, ...]:
    """Returns every preset for individuals, in the order in which they are offered."""
    return tuple(map(_preset, _PRESETS))


def load_rules(
    preset_or_path: str | Path, replacing: IndividualsRegulation | None = None
) -> IndividualsRegulation:
    """Loads a preset by its key, or else a TOML file. Refuses a regulation for pairs.

    When it is `replacing` an event's regulation, a preset keeps that one's tables and local words.
    """
    if isinstance(preset_or_path, str) and preset_or_path.lower() in _PRESETS:
        preset = _preset(preset_or_path.lower()).regulation
        return with_preset(replacing, preset) if replacing else preset
    return read_regulation(rules_toml(preset_or_path, allow_empty=False))


def _preset(key: str) -> IndividualsPreset:
    title, description = map(_, _PRESETS[key])
    shipped = read_regulation(rules_toml(key))
    named = replace(shipped, shared=replace(shipped.shared, name=title))
    return IndividualsPreset(key, title, description, named)
