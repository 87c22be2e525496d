"""Recognises a column's heading in Portuguese, Spanish or English, however it is spelled."""

import re
from difflib import get_close_matches
from functools import lru_cache

from sueca_torneio.lists.names import vocabulary, words
from sueca_torneio.lists.roles import Role

# One of these words settles a heading, whatever else it says: "Contacto do jogador 1".
_SUBJECTS = {
    Role.EMAIL: vocabulary("email emails mail correio correo"),
    Role.PHONE: vocabulary("""
        telefone telefones telemovel telemoveis tel telef telf tlf tlm telm tfno contacto contactos
        contato celular whatsapp telefono movil phone telephone mobile contact
    """),
    Role.RESERVE: vocabulary("suplente suplentes reserva substituto sustituto reserve substitute"),
    Role.SEED: vocabulary("cabeca cabeza seed seeded seeding"),
    Role.PAID: vocabulary("pago paga pagos pagou pagamento pg pagado pagada paid payment"),
    Role.MEMBERS: vocabulary("socio socios socia associado associados members membership"),
    Role.CHECKED_IN: vocabulary("presente presentes presenca presencia present check checked"),
    Role.CLUB: vocabulary("""
        clube club freguesia localidade associacao coletividade colectividade terra aldeia
        parroquia localidad pueblo asociacion pena parish village town
    """),
    Role.NOTES: vocabulary("""
        notas nota observacoes observacao obs comentarios comentario observaciones notes note
        comments comment remarks
    """),
    Role.STATUS: vocabulary("estado situacao status state"),
}
_PLAYER = vocabulary("""
    jogador jogadora jog j jugador jugadora player p participante participant elemento atleta
    membro miembro member integrante concorrente
""")
_PLAYERS = vocabulary("""
    jogadores jogadoras jugadores players participantes participants elementos atletas membros
    miembros integrantes nomes nombres names parceiros
""")
_CAPTAIN = vocabulary("capitao capitan captain responsavel")
_PARTNER = vocabulary("parceiro parceira companheiro colega companero companera partner teammate")
_TEAM = vocabulary("""
    equipa equipas equipe equipo equipos team teams dupla duplas par pares parelha pareja parejas
    pair pairs
""")
_NAME = vocabulary("nome nombre name designacao")
_SURNAME = vocabulary("apelido apelidos sobrenome apellido apellidos surname last ultimo")
_NUMBER = vocabulary("n no nr num numero number id ordem orden")
_ORDINALS = {
    word: place
    for place, spellings in (
        (1, "1 01 um uno one primeiro primeira primer primero first"),
        (2, "2 02 b ii dois two segundo segunda second"),
        (3, "3 03 c iii terceiro tercer third"),
    )
    for word in spellings.split()
}
_FILLER = vocabulary("""
    a o e y i s st nd rd de do da dos das del la el los of the and qual cual es what is seu sua teu
    tu su your completo completos full opcional optional obrigatorio both ambos indique proprio
    serie in electronico eletronico endereco address inscricao
""")
_KNOWN = _FILLER.union(
    _PLAYER, _PLAYERS, _CAPTAIN, _PARTNER, _TEAM, _NAME, _SURNAME, _NUMBER, _ORDINALS
).union(*_SUBJECTS.values())
_BRACKETS = re.compile(r"[(（][^()（）]{2,}[)）]")


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role:
    """Returns the role that a heading names. ONE_PLAYER is a player with no number."""
    if heading == "#":
        return Role.NUMBER
    said = _spelled(heading)
    known = set(said)
    if not said or len(said) > 12 or any(w.isdigit() and w not in _ORDINALS for w in said):
        return Role.UNUSED
    for role, subject in _SUBJECTS.items():
        if known & subject:
            # "N.º de sócio" holds a card's number, and "Data de pagamento" says paid well enough.
            return Role.UNUSED if role is Role.MEMBERS and _is_card_number(known) else role
    person = known & (_PLAYER | _PLAYERS | _CAPTAIN | _PARTNER)
    # "Idade do jogador 1" is about a player, but is not the player.
    if not known <= _KNOWN and not (known & _NAME and (person or known & _TEAM)):
        return Role.UNUSED
    if known & _SURNAME and not _asks_whole_name(known):
        return Role.SURNAME
    if person or (known & _NAME and not known & _TEAM):
        return _player_role(said)
    if known & _NUMBER and not known & _NAME:
        return Role.NUMBER
    return Role.NAME if known & _TEAM else Role.UNUSED


def is_plain_heading(text: str) -> bool:
    """Whether a text has only a heading's words, unlike "Equipa Maravilha" or "Equipa 2"."""
    role, said = role_of(text), _spelled(text)
    numbered = role in (Role.NAME, Role.CLUB) and _place(said)
    return role is not Role.UNUSED and _KNOWN.issuperset(said) and not numbered


def is_bare_name(heading: str) -> bool:
    """Whether a heading is just "Nome", which may be the pair's or a player's."""
    return set(_spelled(heading)) - _FILLER <= _NAME


def _is_card_number(known: set[str]) -> bool:
    return bool(known & _NUMBER) and not any(word.endswith("s") for word in known)


def _asks_whole_name(known: set[str]) -> bool:
    return bool(known & _NAME and known & {"e", "y", "and"})


def _player_role(said: tuple[str, ...]) -> Role:
    if not _PLAYERS.isdisjoint(said) or {"1", "2"} <= set(said):
        return Role.BOTH_PLAYERS
    if place := _place(said):
        return (Role.PLAYER1, Role.PLAYER2, Role.RESERVE)[place - 1]
    if not _PARTNER.isdisjoint(said):
        return Role.PLAYER2
    return Role.ONE_PLAYER if _CAPTAIN.isdisjoint(said) else Role.PLAYER1


def _place(said: tuple[str, ...]) -> int:
    # A digit outweighs a word: "Player 2 first name". "First name" is nobody's in particular.
    text = re.sub(r"(first|primeiro) (name|nome)", "", " ".join(said))
    places = [_ORDINALS[word] for word in sorted(text.split()) if word in _ORDINALS]
    return places[0] if places else int(text.endswith((" a", " i")))


def _spelled(heading: str) -> tuple[str, ...]:
    """Splits a heading into words, mending slips and dropping any advice in brackets."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _BRACKETS.sub(" ", heading[:300]))
    return tuple(_nearest(word) for word in words(spaced)[:13])


@lru_cache(maxsize=4096)
def _nearest(word: str) -> str:
    if word in _KNOWN or len(word) < 5:
        return word
    alike = sorted(known for known in _KNOWN if known[0] == word[0] and len(known) >= 5)
    return next(iter(get_close_matches(word, alike, n=1, cutoff=0.85)), word)
