from sueca_torneio.ui.screen import Screen


class TablesScreen(Screen):
    pass
