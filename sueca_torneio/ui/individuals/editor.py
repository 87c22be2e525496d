"""The editor of an individuals' regulation. It shows only the tabs that the game uses."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from sueca_torneio.individuals import toml_file
from sueca_torneio.individuals.italiana import Stake
from sueca_torneio.individuals.operations import event
from sueca_torneio.individuals.regulation import Game, IndividualsRegulation
from sueca_torneio.language import _
from sueca_torneio.tournament.regulation import keys
from sueca_torneio.ui.individuals.session import IndividualsSession
from sueca_torneio.ui.kit.text import heading
from sueca_torneio.ui.setup import drafting
from sueca_torneio.ui.setup.settings_form import SettingsForm
from sueca_torneio.ui.setup.tabbed_editor import Tab, TabbedEditor
from sueca_torneio.ui.setup.tie_breaks import TieBreaks
from sueca_torneio.views.format_words import Setting
from sueca_torneio.views.individuals.labels import italiana_settings, programme_settings
from sueca_torneio.views.individuals.regulation_text import describe_game, describe_regulation
from sueca_torneio.views.regulation import labels
from sueca_torneio.views.regulation.full_text import Section

# Keys of the shared sections that only a tournament of pairs obeys.
_FOR_PAIRS = {"pace", "closes", "rotate_tables", "withdrawal", "restart"}


class ProgrammeEditor(TabbedEditor[IndividualsRegulation]):
    """Edits a draft of the regulation, and saves it."""

    def __init__(
        self,
        parent: QWidget,
        session: IndividualsSession,
        draft: IndividualsRegulation | None = None,
    ) -> None:
        super().__init__(parent, draft or session.snapshot.regulation)
        self._session = session
        self._games = {  # the tabs, each with the only game that uses it
            Tab(_("Rounds"), self._rounds): None,
            Tab(_("Auction and scoring"), self._italiana): Game.ITALIANA,
            Tab(_("Match"), self._match): Game.PARTNERS,
            Tab(_("Penalties"), self._penalties): Game.PARTNERS,
            Tab(_("Standings"), self._standings): Game.PARTNERS,
            Tab(_("Hall and cards"), self._hall): None,
            Tab(_("Words"), self._words): None,
        }
        self.watchers.append(self._show_tabs)
        self.set_tabs(list(self._games))

    def edited(self) -> bool:
        """Whether the draft differs from the saved regulation."""
        return self.draft != self._session.snapshot.regulation

    def submit(self) -> None:
        """Saves the draft."""
        self._session.do(event.set_regulation, self.draft)

    def explain(self, tab: int) -> list[Section]:
        """Returns the sections on the rounds and standings, on the cards, or on the game."""
        snapshot = self._session.snapshot
        event.set_regulation(snapshot, self.draft)
        rescores = self.edited() and any(match.begun for match in snapshot.matches.values())
        self.fit.say(_("Results already recorded are scored again by these rules.") * rescores)
        regulation = toml_file.check_regulation(self.draft)
        cards, *game = describe_game(regulation)
        build = list(self._games)[tab].build
        if build in (self._rounds, self._standings):
            return describe_regulation(regulation)[1 + len(game) :]
        return [cards] if build == self._hall else game

    def _show_tabs(self, draft: IndividualsRegulation) -> None:
        for index, game in enumerate(self._games.values()):
            self.tabs.setTabVisible(index, game in (None, draft.individuals.game))

    def _rounds(self) -> list[QWidget]:
        edit = partial(self._edit_own, "individuals")
        form = SettingsForm(toml_file.INDIVIDUALS, programme_settings(), edit)
        locked = {"game"} if self._session.snapshot.rounds else set()
        self.watchers.append(lambda draft: form.show_values(draft.individuals, locked=locked))
        return [form]

    def _italiana(self) -> list[QWidget]:
        edit = partial(self._edit_own, "italiana")
        form = SettingsForm(toml_file.ITALIANA, italiana_settings(), edit)

        def show(draft: IndividualsRegulation) -> None:
            form.show_values(
                draft.italiana, {"raises"} if draft.italiana.stake is Stake.BID else ()
            )

        self.watchers.append(show)
        return [form]

    def _match(self) -> list[QWidget]:
        return [self._shared("match", keys.MATCH, labels.match_settings())]

    def _penalties(self) -> list[QWidget]:
        return [
            heading(_("Renúncia")),
            self._shared("renuncia", keys.RENUNCIA, labels.renuncia_settings()),
            heading(_("Conduct at the table")),
            self._shared("conduct", keys.CONDUCT, labels.conduct_settings()),
        ]

    def _standings(self) -> list[QWidget]:
        order = TieBreaks(partial(self._edit_shared, "standings", "order"))
        self.watchers.append(lambda draft: order.show_order(draft.shared))
        form = self._shared("standings", keys.STANDINGS, labels.standings_settings())
        form.set_caption("last_resort", _("Players still level"))
        return [heading(_("Ranked by, in this order")), order, form]

    def _hall(self) -> list[QWidget]:
        return [
            self._shared("venue", keys.VENUE, labels.venue_settings()),
            heading(_("The cards and the deal")),
            self._shared("cards", keys.CARDS, labels.card_settings(), partners_only={"melar"}),
        ]

    def _words(self) -> list[QWidget]:
        return [self._shared("words", keys.WORDS, labels.word_settings())]

    def _shared(
        self,
        name: str,
        section: keys.Section,
        settings: list[Setting],
        partners_only: Collection[str] = (),
    ) -> SettingsForm:
        used = [setting for setting in settings if setting.key not in _FOR_PAIRS]
        form = SettingsForm(section, used, partial(self._edit_shared, name))

        def show(draft: IndividualsRegulation) -> None:
            values, idle = drafting.as_shown(draft.shared, name)
            italiana = draft.individuals.game is Game.ITALIANA
            form.show_values(values, idle.union(partners_only) if italiana else idle)

        self.watchers.append(show)
        return form

    def _edit_own(self, section: str, key: str, value: Any) -> None:
        changed = replace(getattr(self.draft, section), **{key: value})
        self.take(replace(self.draft, **{section: changed}))

    def _edit_shared(self, section: str, key: str, value: Any) -> None:
        shared = drafting.with_setting(self.draft.shared, section, key, value)
        self.take(replace(self.draft, shared=shared))
