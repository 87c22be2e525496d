from sueca_torneio.ui.screen import Screen


class StandingsScreen(Screen):
    pass
