"""Tells people's names from pairs' names and from talk, and splits a text that names two people."""

import re
from functools import lru_cache

from sueca_torneio.language.text import fold


def vocabulary(text: str) -> frozenset[str]:
    """Makes a set of the words in a text."""
    return frozenset(text.split())


# Only ever evidence for one reading over another: a name need not be here to be accepted.
_GIVEN_NAMES = vocabulary("""
    abel abilio acacio adao adelaide adelino adriana adriano afonso agostinho albano albertina
    alberto albino alcino alda alejandro alexandra alexandre alfredo alice alvaro alzira amadeu
    amelia americo amilcar ana anabela andre andreia andres angel angela angelo anibal anna antonia
    antonio armando armenio arlindo armindo arnaldo artur augusto aurora avelino barbara beatriz
    belmiro benjamim bernardo berta beto bruno camilo candido carla carlos carmen carolina catarina
    catia cecilia celeste celia cesar chico clara claudia claudio conceicao cristiano cristina
    custodio daniel daniela david delfim deolinda diana diego dinis diogo dolores domingos duarte
    eduardo elena elisa elisabete elsa emanuel emilia emilio enrique ernesto eugenio eva fabio
    fatima felisberto fernanda fernando filipa filipe filomena firmino francisca francisco gabriel
    george gil gloria goncalo graca guilherme gustavo helder helena henrique horacio hugo ilda
    ilidio inacio ines irene isabel ivo jacinto jaime james jane javier jesus joana joao joaquim
    joaquina joel john jorge jose josefa juan julia julio laura leonel leonor lidia lino lucia
    luciano lucas luis luisa lurdes madalena mafalda manel manuel manuela marcelo marcia marco
    marcos margarida maria mariana mario marta martim mary mateus matilde michael miguel moises
    monica natalia nelson norberto nuno odete olga olivia orlando oscar pablo paco patricia paul
    paula paulo pedro pepe peter pilar quim rafael ramiro ramon raquel raul renato ricardo rita
    roberto rodrigo rogerio rosa ruben rui salvador samuel sandra sara sebastiao serafim sergio
    silvia silvio simao sofia sonia susana tania telmo teresa tiago to tomas toni valter vasco vera
    vicente victor virgilio vitor xavier xico ze zeca
""")
# Those that often follow an "e" or a "y" inside one person's name.
_JOINED_SURNAMES = vocabulary("""
    abreu albuquerque almeida andrade brito cajal carvalho castro costa cruz cunha faro gasset lima
    maia melo meneses menezes moura neves noronha oliveira pina sa santos silva sousa vasconcelos
""")
_PARTICLES = vocabulary("d da das de del do dos e la van von y")
_TEAM_OPENINGS = vocabulary("os as los las the equipa equipe equipo team dupla")
_TALK = vocabulary("""
    ola obrigado obrigada bom boa boas abraco cumprimentos amanha hoje sabado favor para que quem
    nao sim ok eu ele ela sou somos vou vamos vai quero queria podem pode inscrever inscrevo
    inscreve inscreva inscricao inscricoes torneio falta faltam ate todos tambem ainda estou esta
    tem temos meu minha sem horas euros desistiu desistiram cancelado cancelada
    hola gracias buenas buenos quiero apunto somos torneo inscripciones manana
    hello hi thanks please we is are for tournament entries see you
""")
_TITLE_OPENINGS = vocabulary("""
    torneio campeonato lista listagem inscricoes inscritos inscritas equipas duplas participantes
    jogadores festa festas data dia hora horario local premio premios preco nota notas obs atencao
    grupo serie total exportado impresso atualizado pagina torneo listado inscripciones equipos
    parejas fecha lugar tournament list entries teams pairs players date venue note notes group
    exported generated printed page
""")

_WORD = re.compile(r"[^\W\d_]+|\d+")
_NOT_IN_A_NAME = re.compile(r"[?!:@=~<>€/+&;|]|\d{5}")
# The first kind that a text has decides, so "Rui Sousa e Silva / Ana Reis" has one reading.
_MARK_JOINERS = (re.compile(r"\n"), re.compile(r"\s+c/\s*|\s*[/+&;|\\]+\s*"))
_WORD_JOINER = re.compile(r",? (?:e|y|and|com|con|with) |\s*,\s*", re.IGNORECASE)
DASH = re.compile(r"\s+[-–—]+\s*|\s*[-–—]+\s+|[–—]")
_LONGEST_PAIR = 400


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Splits a text into words with no case or accents. Only the opening of a long one counts."""
    return tuple(_WORD.findall(fold(text[:_LONGEST_PAIR])))


def has_letters(text: str) -> bool:
    """Whether there is any letter in the text."""
    return any(map(str.isalpha, text))


def starts_with_given_name(text: str) -> bool:
    """Whether the first word is a common given name."""
    return _opens_with(text, _GIVEN_NAMES)


def looks_like_team(text: str) -> bool:
    """Whether it opens as pairs' names do: "Os Ases", "Equipa 3"."""
    return _opens_with(text, _TEAM_OPENINGS)


def looks_like_title(text: str) -> bool:
    """Whether it reads as a heading, such as "Inscrições" or "3.º Torneio de Sueca"."""
    numbering = re.match(r"\W*(\d+\W*[ºªoa]?|[IVXL]+)\s", text)
    return _opens_with(text[numbering.end() if numbering else 0 :], _TITLE_OPENINGS)


def looks_like_talk(text: str) -> bool:
    """Whether it has a word of conversation, such as "obrigado"."""
    said = words(text)
    # "Boa Morte" and "Bom" are surnames too, so capitals after a given name outweigh a word.
    if starts_with_given_name(text) and is_capitalised(text) and not text.isupper():
        return False
    return not _TALK.isdisjoint(said)


def is_capitalised(text: str) -> bool:
    """Whether no word begins in lower case, apart from those like "da" and "de"."""
    return all(not word[0].islower() or fold(word) in _PARTICLES for word in text.split())


def could_be_person(text: str) -> bool:
    """Whether nothing rules the text out as one person's name."""
    return (
        has_letters(text)
        and len(text.split()) <= 9
        and not _NOT_IN_A_NAME.search(text)
        and not looks_like_talk(text)
    )


def ways_to_split(text: str) -> list[tuple[str, str]]:
    """Lists every place at which the text might pass from one player to the other."""
    if len(text) > _LONGEST_PAIR:
        return []
    for joiner in _MARK_JOINERS:
        if ways := _cuts(text, joiner):
            # In "Ana e Rui / São Brás" the stroke is not the only candidate.
            return ways + [
                way for way in _cuts(text, _WORD_JOINER) if starts_with_given_name(way[1])
            ] * ("\n" not in text)
    return _cuts(text, _WORD_JOINER) or _cuts(text, DASH)


def split_players(text: str) -> tuple[str, str] | None:
    """Returns the two players, if the text can be read in only one way."""
    ways = ways_to_split(text)
    if len(ways) != 1:
        return None
    first, second = ways[0]
    if not (could_be_person(first) and could_be_person(second)):
        return None
    between = text[text.index(first) + len(first) : text.rindex(second)].strip().lower()
    if between in ("e", "y") and " " in first and fold(second) in _JOINED_SURNAMES:
        return None  # "Rui Sousa e Silva" may well be one man.
    if DASH.fullmatch(f" {between} ") and (
        looks_like_team(first) or starts_with_given_name(first) != starts_with_given_name(second)
    ):
        return None  # "Trunfo Seco - Rui Mota" is a pair's name and one player.
    return first, second


def _cuts(text: str, joiner: re.Pattern[str]) -> list[tuple[str, str]]:
    cuts = (
        (text[: found.start()].strip(" ,"), text[found.end() :].strip(" ,"))
        for found in joiner.finditer(text)
    )
    return [(first, second) for first, second in cuts if first and second]


def _opens_with(text: str, known: frozenset[str]) -> bool:
    return not known.isdisjoint(words(text)[:1])
