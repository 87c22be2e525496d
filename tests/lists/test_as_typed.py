"""Lists as people type them are read rightly, or asked about with the true cause."""

import pytest
from openpyxl.styles import Font

from sueca_torneio.lists import grid_from_file, grid_from_text, read_grid, read_list
from tests.lists.reading import HEADER, SAMPLES, THREE, pairs_in, workbook_of

RUI, ANA, TIAGO = "Rui Seixas/Nuno Paiva", "Ana Luz/Rita Sá", "Tiago Lobo/Hugo Vaz"
BERTO = "Berto Pina/Lino Cruz"
CHAT = "[12/03/27, 21:06:10] "


def outcome(grid):
    """Writes each sign-up as "Name: One/Other paid waiting", and each question as "line?"."""
    parsed, found = read_grid(grid), []
    for each in parsed.sign_ups.values():
        pair = each.application
        said = ["paid"] * pair.paid + [each.place.name.lower()] * (each.place.name != "ENTERED")
        players = f"{pair.player1}/{pair.player2}"
        found.append(" ".join([f"{pair.name}:"] * bool(pair.name) + [players, *said]))
    return found + [f"{problem.line}?" for problem in parsed.problems]


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "status-in-name.txt": [
            *(f"{RUI} paid", TIAGO, ANA, f"{BERTO} paid"),
            *("Ivo Reis/Gil Dias", "Zé Tó/Quim Mota", "Lena Paz/Vera Melo"),
        ],
        "paid-not-marked.txt": [f"{RUI} paid", f"{ANA} paid", f"{TIAGO} paid"],
        "pago-amount.txt": [RUI, f"{ANA} paid"],
        "payment-method.csv": [RUI, ANA, TIAGO],
        "pay-on-the-day.csv": [RUI, ANA],
        "no-partner.csv": [RUI, TIAGO, "Ana Luz/", "Berto Pina/"],
        "team-name-with-e.txt": [
            f"Os Trunfos: {RUI}",
            f"Copos e Copas: {TIAGO}",
            f"As Manilhas: {ANA}",
        ],
        "equipa-n.txt": [f"Os Trunfos: {RUI}", f"As Manilhas: {ANA}"],
        "chat-talk.txt": [RUI, "Lena Sá/Fátima Luz", "3?", "4?", "5?"],
        "gone-and-waiting.txt": [RUI, f"{ANA} gone", TIAGO, "Zé Tó/Quim Mota waiting", "3?"],
        "struck-out.txt": [RUI, f"{TIAGO} gone", ANA],
        "edited.txt": [RUI, ANA],
        "handshake.txt": [RUI, ANA],
        "reposted.txt": ["Rui/Nuno", "Ana/Rita paid", "Tiago/Hugo"],
        "partner-question.csv": [f"Os Trunfos: {RUI}", f"As Manilhas: {ANA}"],
        "msforms-signed-in.xlsx": [RUI, TIAGO, ANA],
        "french-header.csv": [RUI, ANA],
        "long-headings.xlsx": [RUI, ANA, "1?"],
        "email-in-header.txt": [RUI, ANA],
    }.items(),
)
def test_a_sample_gives_its_pairs_and_questions(name, expected):
    assert outcome(grid_from_file(SAMPLES / "typed" / name)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Rui e Nuno (Os Ases)", "Os Ases: Rui/Nuno"),
        ("Os Ases (Rui e Nuno)", "Os Ases: Rui/Nuno"),
        ('"Bisca Lambida" Rui e Nuno', "Bisca Lambida: Rui/Nuno"),
        ("Os Suplentes: Rui e Nuno", "Os Suplentes: Rui/Nuno"),
        ("Nunca Desiste: Rui e Nuno - pago ao Sr. Abel", "Nunca Desiste: Rui/Nuno paid"),
        ("Rui (Ruca) e Ana (Tita)", "Rui (Ruca)/Ana (Tita)"),
        ("Aires Boa Morte e Zé Dinheiro", "Aires Boa Morte/Zé Dinheiro"),
        ("Pintas e Careca", "Pintas/Careca"),
        ("Rui e ~Paulo~ Nuno", "Rui/Nuno"),
        ("Rui e Nuno (só pagou o Rui)", "Rui/Nuno"),
        ("Rui (pago) e Nuno (pago)", "Rui/Nuno paid"),
        ("Rui e Nuno (suplente: Zé Mota)", "Rui/Nuno"),
        ("Rui e Nuno (suplentes)", "Rui/Nuno waiting"),
        ("Rui e Nuno - desistiram por doença", "Rui/Nuno gone"),
        ("Rui (procura parceiro)", "Rui/"),
        ("Rui e Nuno (não podem antes das três)", "2?"),
        ("Rui (desistiu) e Nuno", "2?"),
        ("Rui e esposa", "2?"),
        ("Rui, Nuno e Zé", "2?"),
        ("Rui Seixas Nuno Paiva", "2?"),
    ],
)
def test_a_line_of_a_numbered_list(line, expected):
    assert outcome(grid_from_text(f"1. Eva e Ivo\n2. {line}")) == ["Eva/Ivo", expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "✅ = pago, ❌ = por pagar\n1. Ana e Rui ✅\n2. Eva e Ivo ❌": ["Ana/Rui paid", "Eva/Ivo"],
        "Prémios:\n1.º Presunto e vinho\n\nEquipas:\n1. Ana e Rui": ["Ana/Rui"],
        "Jogador 1 / Jogador 2\nAna / Rui\nEva / Ivo": ["Ana/Rui", "Eva/Ivo"],
        "Presunto;Bacalhau\nAna;Rui\nEva;Ivo": ["Ana/Rui", "Eva/Ivo", "1?"],
        "Ana e Rui\nEva e Ivo\nGualter e ???": ["Ana/Rui", "Eva/Ivo", "3?"],
        "Ana e Rui\n\nSem parceiro:\n- Gualter\n- Eva": ["Ana/Rui", "Gualter/", "Eva/"],
        "1. Os Ases\n2. Ana e Rui": ["Ana/Rui", "1?"],
        "Ana sem parceiro\nRui e Ana": ["Rui/Ana"],
        "Ana\nRui\n\nEva\nIvo\n\nFeliz\nGil": ["Ana/Rui", "Eva/Ivo", "Feliz/Gil"],
        "Equipa: Copas, Jogador 1: Ana, Jogador 2: Rui": ["Copas: Ana/Rui"],
        "Ana Luz\nAna Luz e Rita Sá\n3 d\n\nOs Ases\nEva e Ivo": [ANA, "Os Ases: Eva/Ivo"],
        "1. Ana e Rui pago\n2. RUI E ANA (afinal não pagaram)": ["Ana/Rui"],
        "1. Ana e Rui\n2. Eva e Ivo\n\n1. Ana e Rui\n2. Gil e Zé": ["Ana/Rui", "Gil/Zé", "2?"],
        "J1;J2;Estado\nAna;Rui;Desistiu\nEva;Ivo;Em espera": ["Ana/Rui gone", "Eva/Ivo waiting"],
        "J1;J2\nAna;Rui\nLista de espera;\nEva;Ivo": ["Ana/Rui", "Eva/Ivo waiting"],
        "J1;J2;Notas\nAna;Rui;Não sei se chegamos a horas": ["Ana/Rui"],
        "J1;J2;Have you paid the $20 fee?\nAna;Rui;Yes": ["Ana/Rui paid"],
    }.items(),
)
def test_a_line_is_read_by_what_the_rest_of_the_list_says(text, expected):
    assert outcome(grid_from_text(text)) == expected


@pytest.mark.parametrize(
    ("message", "cause", "players", "place"),
    [
        ("Tiago Lobo: Eu e o Hugo Vaz", "may be signing somebody up", TIAGO, None),
        ("Ana Luz: Afinal não podemos ir", "has dropped out or changed", ANA, "GONE"),
        ("Zé: A Ana e a Rita já pagaram", "already in the list", ANA, None),
    ],
)
def test_talk_that_may_change_the_list_is_asked_about_with_its_likely_reading(
    message, cause, players, place
):
    parsed = read_grid(grid_from_text(f"{CHAT}Ana Luz: Ana Luz e Rita Sá\n{CHAT}{message}"))
    verdict = parsed.verdicts[1]
    likeliest = verdict.readings[0]
    assert cause in verdict.question.text
    assert ("/".join(likeliest.players), likeliest.place and likeliest.place.name) == (
        players,
        place,
    )


@pytest.mark.parametrize(
    ("heading", "answer"),
    [("Pago", "talvez"), ("Tel", "3.51931E+11"), ("Sócios", "7"), ("Freguesia", "#REF!")],
)
def test_an_answer_that_is_not_understood_goes_to_the_notes_with_a_word(file_of, heading, answer):
    parsed = read_list(file_of(f"Jogador 1;Jogador 2;{heading}\nAna;Rui;{answer}"))
    assert (parsed.applications[0].notes, parsed.applications[0].paid) == (
        f"{heading}: {answer}",
        False,
    )
    assert "goes to the notes" in parsed.warnings[0].text


def test_places_that_follow_most_pairs_and_repeat_are_their_clubs(file_of):
    path = file_of("1. Ana e Rui (Faro)\n2. Eva e Ivo - Olhão pago\n3. Gil e Zé (Faro) 910000001")
    assert [(pair.club, pair.paid, pair.notes) for pair in read_list(path).applications] == [
        ("Faro", False, ""),
        ("Olhão", True, ""),
        ("Faro", False, ""),
    ]


def test_a_row_that_is_struck_out_in_a_workbook_has_dropped_out(file_of):
    workbook = workbook_of(Folha1=[HEADER, *THREE])
    for cell in workbook.active[3]:
        cell.font = Font(strike=True)
    assert pairs_in(file_of(workbook)) == [THREE[0], THREE[2]]
