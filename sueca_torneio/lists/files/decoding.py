"""Turns the bytes of a text file into text, whichever program saved it.

General encoding guessers go wrong on short lists. This one knows that it is reading names.
"""

import codecs
import re

from sueca_torneio.language import Refusal, _

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"SQLite format")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_LETTER = re.compile(b"\xc3[\x80-\xbf]")
_SAMPLE = 200_000

_LOWER = "a-zß-öø-ÿšžœ"
_UPPER = "A-ZÀ-ÖØ-ÞŠŽŒŸ"
_LETTER = _LOWER + _UPPER
# What a wrong code page makes of accented letters, and what names therefore never look like.
_ODDITY = re.compile(
    rf"(?=[^\x00-\x7f])(?:(?<=[{_LOWER}])[{_UPPER}]"
    rf"|[{_LOWER}](?=[{_UPPER}])|(?<=[A-Z]{{2}})[{_LOWER}]"
    rf"|[^{_LETTER}ºª°€£«»“”‘’–—…•·´¡¿\xa0]"
    rf"|(?<=[{_LETTER}])[–—…•·¡£“](?=[{_LOWER}])|(?<=[a-z])’(?!s\b)(?=[a-z])"
    r"|(?<=\b[A-Z])\xa0(?=[a-z]{2})|(?<=[a-z])[ÆŒœ]|[çÇ](?![aouãõáóúâAOUÃÕÁÓÚÂ])|áa)"
)
_UNUSUAL_LETTER = re.compile(rf"(?![a-zA-ZáàâãçéêíóôõúñüÁÀÂÃÇÉÊÍÓÔÕÚÑ])[{_LETTER}]")
_UNREADABLE = re.compile(r"\ufffd|[^\x00-\x7f\xa0…•–—]{5}")
_TWICE_ENCODED = re.compile("Ã[¡-¿‡ƒ‰•]|Â[ºª]")


def decode(data: bytes) -> str:
    """Decodes a text file, and refuses one that is not text or whose letters cannot be told."""
    if data.startswith(_OTHER_DOCUMENTS):
        raise not_a_list()
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), _wide_encoding(data))
    try:
        text = data.decode(encoding) if encoding else _decode_narrow(data)
    except UnicodeDecodeError:
        raise damaged() from None
    # An odd NUL is padding from a database; many of them are not text.
    if len(_CONTROL.findall(text[:_SAMPLE])) > 2 + len(text[:_SAMPLE]) // 50:
        raise not_a_list()
    return text


def undo_double_encoding(text: str) -> str:
    """Turns "JoÃ£o" back into "João".

    That is what Excel shows, and then saves, when it opens a UTF-8 file as Windows-1252.
    """
    if not _TWICE_ENCODED.search(text):
        return text
    try:
        # Windows passes the five bytes that its code page lacks through as control characters.
        return b"".join(
            letter.encode("latin-1" if letter <= "\xff" else "cp1252") for letter in text
        ).decode()
    except UnicodeError:
        return text


def not_a_list() -> Refusal:
    """Makes the refusal of a file that is some other kind of document."""
    return Refusal(
        _(
            "This file is not a spreadsheet or a text list. "
            "Save the list as xlsx or csv, or copy its text and paste it."
        )
    )


def damaged() -> Refusal:
    """Makes the refusal of a file that is broken or cut short."""
    return Refusal(
        _(
            "This file is damaged or incomplete. "
            "Open it in the program that made it and save it again as xlsx or csv."
        )
    )


def _wide_encoding(data: bytes) -> str:
    """Recognises UTF-16 or UTF-32 with no mark, by where the zero bytes fall."""
    head = data[:4096]
    shape = "".join("0" if head[start::4].count(0) > len(head) / 8 else "x" for start in range(4))
    encodings = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}
    return encodings.get(shape, "")


def _decode_narrow(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        if not _UTF8_LETTER.search(data):
            return _decode_code_page(data)
    # Lines were added to a UTF-8 file by an older program, or the other way round.
    return "".join(_decode_line(line) for line in data.splitlines(keepends=True))


def _decode_line(line: bytes) -> str:
    return line.decode("utf-8" if _UTF8_LETTER.search(line) or _is_utf8(line) else "cp1252")


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _decode_code_page(data: bytes) -> str:
    """Decodes as Windows-1252, unless an old Mac's or DOS's code page reads better."""
    windows = data.decode("cp1252", "replace")
    best, other = sorted((data.decode(page) for page in ("mac_roman", "cp850")), key=_strangeness)
    oddity = _ODDITY.search(windows[:_SAMPLE])
    if oddity and _strangeness(best) < _strangeness(windows):
        if _strangeness(best) == _strangeness(other):
            raise _unknown_letters(windows, oddity.start())
        text = best
    else:
        text = windows
    if unreadable := _UNREADABLE.search(text):
        raise _unknown_letters(text, unreadable.start())
    return text


def _strangeness(text: str) -> int:
    sample = text[:_SAMPLE]
    return 2 * len(_ODDITY.findall(sample)) + len(_UNUSUAL_LETTER.findall(sample))


def _unknown_letters(text: str, position: int) -> Refusal:
    return Refusal(
        _(
            "Line {line} has letters in an encoding that cannot be recognised. "
            "Save the list as xlsx or as “CSV UTF-8”."
        ).format(line=len(re.findall("\r\n?|\n", text[:position])) + 1)
    )
