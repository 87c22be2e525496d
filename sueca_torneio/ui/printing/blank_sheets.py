from PySide6.QtWidgets import QWidget


def print_blank_sheets(parent: QWidget) -> None:
    pass
