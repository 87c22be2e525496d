from sueca_torneio.ui.screen import Screen


class HallScreen(Screen):
    pass
