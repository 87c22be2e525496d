from sueca_torneio.ui.screen import Screen


class PairsScreen(Screen):
    pass
