"""Writes known pairs as people do: in a numbered list, in a chat, and through a form.

Some of the names and much of the chatter are in none of the reader's word lists.
"""

import csv
import io
from dataclasses import dataclass, field
from random import Random

GIVEN = """Rui Ana Nuno Rita Tiago Hugo Zé Quim Lena Fátima António Joaquim Manel Conceição Vítor
    Berto Lurdes Armindo Chico Graça Rosa Domingos Abílio Sérgio Tó Inês Custódia Jaime""".split()  # noqa: SIM905
RARE_GIVEN = ["Hermenegildo", "Iolanda", "Oleksandr", "Gualter"]
FAMILY = """Seixas Paiva Luz Sá Lobo Vaz Mota Pina Cruz Reis Melo Dias Guerra Branco Leite Neto
    Carrapiço Farinha Mourato Bicho Canhoto Vila-Chã d'Almeida Pardal""".split()  # noqa: SIM905
TEAMS = ["Os Ases", "Trunfo Seco", "Copos e Copas", "As Manilhas", "Nunca Desiste", "Os Sem Trunfo"]
BULLETS = ["{}. ", "{}) ", "{} - ", "{}º ", "{} ", "- ", "• ", "🃏 ", ""]
JOINERS = [" e ", " e ", " / ", "/", " + ", " & ", " com ", " - ", " 🤝 "]
PAID = [
    " (pago)",
    " pago",
    " - PAGO",
    " ✅ pago",
    " pg",
    " - pago mbway",
    " (pago 10€)",
    " já pagaram",
]
UNPAID = [" (não pago)", " falta pagar", " - pagam no dia", " (pago no dia)", " - mbway"]
NEUTRAL = [" ✅", " 👍🏼", " OK", " confirmado", " 912345678", " (tlm 912 345 678)", " 🍷🃏", "."]
GONE = [" (desistiram)", " - desistiu", " CANCELADO", " (não podem vir)"]
TITLES = [
    "*Torneio de Sueca 2027*",
    "Inscrições:",
    "🃏 SUECA DE S. MARTINHO 🃏",
    "Lista atualizada",
]
FOOTERS = ["Faltam 4 equipas!", "Inscrição: 10€ por equipa", "Há comes e bebes", "Até sábado 👋"]
CHATTER = [
    *("Boa noite a todos", "A que horas começa?", "👍", "<Ficheiro não revelado>", "Lá estarei"),
    *("Força {0} e {1}", "Parabéns {0} e {1}!", "Obrigado, {0} e {1}", "Arriba {0} e {1}"),
    *("{0} e {1} são uns batoteiros", "O {0} e o {1} ganharam no ano passado", "Obrigado {0}"),
    *("{0} e {1} campeões", "Alguém viu o {0} e o {1}?", "{0} e {1}, tragam os baralhos"),
    *("Presunto e Bacalhau", "Pão e vinho por minha conta", "Sábado e domingo", "Copas / Paus"),
]
SIGN_UPS = ["{}"] * 6 + [
    "Quero inscrever {}",
    "Boa noite, inscreve {} por favor",
    "Mais uma equipa: {}",
]
FIRSTS = ["Nome", "Nome completo", "Como te chamas?", "Qual é o teu nome?", "Jogador 1 (capitão)"]
SECONDS = ["Nome do parceiro", "Com quem vais jogar?", "Quem é o teu parceiro?", "Jogador 2"]
NO_PARTNER = ["Não tenho", "Ainda não sei", "sem parceiro", "Procuro parceiro"]
QUESTIONS = {
    "Método de pagamento": ["MB Way", "No dia", "Transferência", "Dinheiro"],
    "Como vais pagar?": ["MB Way", "Em dinheiro"],
    "Ficas para o jantar?": ["Sim", "Não vou", "Talvez"],
    "Idade do jogador 1": ["44", "67"],
    "Quem te falou do torneio?": ["O Rui", "Facebook", "Cartaz"],
    "É sócio?": ["Sim", "Não", "Já fui"],
    "Observações": ["", "Não podemos chegar antes das três", "Levamos baralho"],
}


@dataclass
class Written:
    """A list's text, what it truly says, and the lines that hold each sign-up."""

    lines: list[str] = field(default_factory=list)
    truth: dict[tuple[str, str], tuple[str, str, bool]] = field(default_factory=dict)
    where: dict[int, tuple[str, str]] = field(default_factory=dict)

    def add(self, text, players, name="", place="ENTERED", paid=False):
        self.truth[players] = name, place, paid
        for line in text.split("\n"):
            self.lines.append(line)
            self.where[len(self.lines)] = players


def couples(lot: Random):
    drawn = (
        f"{lot.choice(GIVEN + RARE_GIVEN)} {lot.choice(FAMILY)}"
        for _ in range(2 * lot.randint(4, 16))
    )
    people = list(dict.fromkeys(drawn))
    return list(zip(people[::2], people[1::2], strict=False))


def decoration(lot: Random):
    """Returns what is written after a pair, where that puts it, and whether it says paid."""
    (kind,) = lot.choices([[""], PAID, UNPAID, NEUTRAL, GONE], [10, 3, 2, 4, 1])
    return lot.choice(kind), "GONE" if kind is GONE else "ENTERED", kind is PAID


def numbered_list(lot: Random) -> Written:
    written = Written([*lot.sample(TITLES, lot.randint(0, 2)), ""])
    bullet, joiner, pairs = lot.choice(BULLETS), lot.choice(JOINERS), couples(lot)
    naming = lot.choice(["{1}", "{1}", "{0}: {1}", "*{0}* - {1}", "{0}\n{1}\n"])
    case = lot.choice([str] * 6 + [str.upper, str.lower]) if naming == "{1}" else str
    waiting_from = len(pairs) - lot.choice([0, 0, 1, 2])
    for index, pair in enumerate(pairs):
        if index == waiting_from:
            written.lines += ["", lot.choice(["Lista de espera:", "SUPLENTES", "*Em espera*"])]
        players, name = tuple(map(case, pair)), lot.choice(TEAMS) * ("{0}" in naming)
        after, place, paid = decoration(lot)
        place = "WAITING" if index >= waiting_from and place == "ENTERED" else place
        text = naming.format(name, joiner.join(players) + after)
        written.add(bullet.format(index + 1) + text, players, name, place, paid)
    written.lines += ["", *lot.sample(FOOTERS, lot.randint(0, 2))]
    return written


def chat(lot: Random) -> Written:
    written, pairs = Written(), couples(lot)
    stamp = lot.choice(["[12/03/27, 21:06:10] ", "12/03/27, 21:06 - ", "[21:06, 12/03/2027] "])
    for players in pairs:
        sender = lot.choice([players[0], players[0].split()[0], "+351 912 345 678"])
        after, place, paid = decoration(lot)
        both = lot.choice([" e ", " e ", " / ", " + "]).join(players)
        name = lot.choice(TEAMS) * (lot.random() < 0.2)
        text = f"{name}: {both}" if name else lot.choice(SIGN_UPS).format(both)
        edited = " <Esta mensagem foi editada>" * (lot.random() < 0.1)
        written.add(f"{stamp}{sender}: {text}{after}{edited}", players, name, place, paid)
        if lot.random() < 0.5:
            talk = lot.choice(CHATTER).format(*lot.sample(GIVEN, 2))
            written.lines.append(f"{stamp}{lot.choice(GIVEN)}: {talk}")
    return written


def form(lot: Random) -> Written:
    written, delimiter = Written(), lot.choice(",;\t")

    def line(cells):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator="").writerow(cells)
        return text.getvalue()

    extras = lot.sample(sorted(QUESTIONS), lot.randint(0, 4))
    naming = lot.choice(["Nome da equipa", "Como se chama a vossa dupla?"])
    header = ["Carimbo de data/hora", lot.choice(FIRSTS), lot.choice(SECONDS), naming, "Já pagou?"]
    written.lines.append(line(header + extras))
    for first, second in couples(lot):
        alone, name = lot.random() < 0.08, lot.choice([*TEAMS, ""])
        said = lot.choice(
            ["Sim", "Sim", "Não", "Ainda não", "Pago no dia", "O meu pai trata disso"]
        )
        answers = [lot.choice(QUESTIONS[question]) for question in extras]
        seats = [first, lot.choice(NO_PARTNER) if alone else second + lot.choice(["", "", " 😎"])]
        players = first, "" if alone else second
        if lot.random() < 0.1 and not alone:  # Sent twice, and the later one counts.
            written.add(line(["01/03/2027 21:14", *seats, "", "Não", *answers]), players)
            seats.reverse()
        text = line(["02/03/2027 21:14", *seats, name, said, *answers])
        written.add(text, players, name, paid=said == "Sim")
    return written
