"""Random lists in random dialects, and random damage. Each seed always makes the same files."""

import csv
import io
from random import Random

import pytest

from sueca_torneio.language import Refusal
from tests.lists.reading import SAMPLES, pairs_in, workbook_of

# Some of these are in no vocabulary of the reader's.
GIVEN = ["João", "Maria", "António", "Zé", "Inês", "Custódia", "Hermenegildo", "Iolanda", "Nuño"]
FAMILY = ["Conceição", "Simões", "d'Almeida", "dos Santos", "Vila-Chã", "Sá", "Muñoz", "Paz Jr."]
TEAMS = ["", "Os Ases", "Trunfo Seco", "Copas & Cª", 'Os "Manilhas"', "Sete, Ás; Rei", "4 Ases"]
HEADINGS = [
    ("Equipa", "Jogador 1", "Jogador 2", "Jogadores", "Freguesia"),
    ("Nome da dupla", "1.º jogador", "2.º jogador", "Nomes dos jogadores", "Clube"),
    ("Pareja", "Jugador 1", "Jugador 2", "Jugadores", "Localidad"),
    ("Team name", "Player one", "Player two", "Players", "Club"),
]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16"]


def random_pairs(lot):
    def person():
        return f"{lot.choice(GIVEN)} {lot.choice(FAMILY)}"

    drawn = [(lot.choice(TEAMS), person(), person()) for _ in range(lot.randint(1, 25))]
    # The same two players again would be one pair.
    return list({frozenset(pair[1:]): pair for pair in drawn}.values())


def random_rows(pairs, lot):
    team, first, second, both, club = lot.choice(HEADINGS)
    names, firsts, seconds = zip(*pairs, strict=True)
    columns = [(team, *names)]
    if lot.random() < 0.3:
        joiner = lot.choice([" / ", "/", " + ", " & ", " e "])
        columns.append((both, *(one + joiner + other for _name, one, other in pairs)))
    else:
        columns += [(first, *firsts), (second, *seconds)]
    extras = [
        (club, *(lot.choice(["São Brás", "Faro", ""]) for _ in pairs)),
        ("Telemóvel", *(lot.randrange(910_000_000, 919_999_999) for _ in pairs)),
        ("Pago", *(lot.choice(["sim", "x", "não", ""]) for _ in pairs)),
    ]
    columns += lot.sample(extras, lot.randint(0, 3))
    lot.shuffle(columns)
    header, *rows = map(list, zip(*columns, strict=True))
    header = [*map(lot.choice([str, str.upper, str.lower]), header)]
    if lot.random() < 0.5:
        rows += [[""] * len(header)] * lot.randint(0, 4)
        header, rows = ["N.º", *header], [[number, *row] for number, row in enumerate(rows, 1)]
    for _gap in range(lot.randint(0, 2)):
        rows.insert(lot.randint(0, len(rows)), [""] * len(header))
    return [["Torneio de Sueca 2027"], []] * lot.randint(0, 1) + [header, *rows]


def random_file(rows, lot):
    if lot.random() < 0.15:
        return workbook_of(Folha1=rows)
    text = io.StringIO()
    csv.writer(
        text,
        delimiter=lot.choice(",;\t|"),
        lineterminator=lot.choice(["\n", "\r\n", "\r"]),
        quoting=lot.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    ).writerows(rows)
    return text.getvalue().encode(lot.choice(ENCODINGS))


def test_a_table_in_any_dialect_is_read_back_as_it_was_written(file_of):
    for seed in range(400):
        lot = Random(seed)
        pairs = random_pairs(lot)
        assert pairs_in(file_of(random_file(random_rows(pairs, lot), lot))) == pairs, seed


def test_a_message_in_any_style_is_read_back_as_it_was_written(file_of):
    for seed in range(300):
        lot = Random(seed)
        pairs = random_pairs(lot)
        bullet, joiner = lot.choice(["{}. ", "{}) ", "- ", "• "]), lot.choice([" e ", " / ", " + "])
        lines = [
            bullet.format(number) + (name and f"{name}: ") + one + joiner + other
            for number, (name, one, other) in enumerate(pairs, 1)
        ]
        text = "\n".join(["Inscrições para sábado:", "", *lines])
        assert pairs_in(file_of(text.encode(lot.choice(ENCODINGS)))) == pairs, seed


def damaged(content, lot):
    content = bytearray(content)
    for _blow in range(lot.randint(1, 4)):
        start = lot.randrange(len(content) or 1)
        stop = start + lot.choice([0, 1, 1, 16, len(content)])
        content[start:stop] = lot.randbytes(lot.choice([0, 1, 1, 16]))
    return bytes(content)


@pytest.mark.parametrize(
    ("name", "tries"),
    [
        ("excel-windows.csv", 300),
        ("online-form.csv", 300),
        ("message.txt", 300),
        ("one-player-a-row.xlsx", 150),
        ("second-sheet.ods", 20),
        ("second-sheet.xls", 20),
    ],
)
def test_a_damaged_file_gives_whole_pairs_or_a_refusal_and_never_a_crash(file_of, name, tries):
    content, refused = (SAMPLES / name).read_bytes(), 0
    for seed in range(tries):
        try:
            pairs = pairs_in(file_of(damaged(content, Random(seed))))
        except Refusal:
            refused += 1
        else:
            assert pairs and all(one and other for _name, one, other in pairs), seed
    assert refused
