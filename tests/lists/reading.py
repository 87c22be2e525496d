"""The sample lists, and what is read from them in a form that is easy to compare."""

from pathlib import Path

from openpyxl import Workbook

from sueca_torneio.lists import read_list

SAMPLES = Path(__file__).parent / "samples"
THREE = [
    ("Os Ases", "João Conceição", "Maria do Céu Simões"),
    ("Trunfo Seco", "António Magalhães", "Rui Guimarães"),
    ("", "Fátima Antão", "Zé Tó Nóbrega"),
]
HEADER = ("Equipa", "Jogador 1", "Jogador 2")


def pairs_in(path):
    return [(each.name, each.player1, each.player2) for each in read_list(path).applications]


def workbook_of(**sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return workbook
