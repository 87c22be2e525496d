from sueca_torneio.ui.screen import Screen


class HistoryScreen(Screen):
    pass
