"""The kinds of event that the window can hold. Importing this loads every screen."""

from sueca_torneio.ui.championship.kind import CHAMPIONSHIP_UI
from sueca_torneio.ui.frame.kind import Registry
from sueca_torneio.ui.individuals.kind import INDIVIDUALS_UI
from sueca_torneio.ui.printing.blank_sheets import print_blank_sheets
from sueca_torneio.ui.tournament.kind import PAIRS_UI
from sueca_torneio.ui.tournament.new_tournament import new_demonstration

REGISTRY = Registry(
    [PAIRS_UI, INDIVIDUALS_UI, CHAMPIONSHIP_UI], new_demonstration, print_blank_sheets
)
