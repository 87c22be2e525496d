from sueca_torneio.ui.screen import Screen


class PrintingScreen(Screen):
    pass

    def print_round(self) -> None:
        pass

    def print_sheet(self, match: int) -> None:
        pass

    def export_workbook(self) -> None:
        pass
