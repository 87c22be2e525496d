from sueca_torneio.ui.screen import Screen


class EventScreen(Screen):
    pass
