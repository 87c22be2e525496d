from sueca_torneio.ui.screen import Screen


class DrawScreen(Screen):
    pass
