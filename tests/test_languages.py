"""The catalogues against the source: nothing missing, nothing spare, nothing Brazilian."""

import re
from string import Formatter

import pytest

from installer import translations
from sueca_torneio.language import _, ngettext
from sueca_torneio.language.resources import resource

BRAZILIAN = re.compile(
    r"\b(telas?|arquivos?|salv(ar|e|ou|os?|as?|ando)|equipes?|rodadas?|placar|celular(es)?"
    r"|usuários?|você|contatos?|registr\w+|delet\w+|baixar|planilhas?|cadastr\w+|senhas?|mouse"
    r"|gerenci\w+|acess(ar|e|ou)|compartilh\w+|aplicativos?|prêmios?|seção|digit(ar|e|ou|ado)"
    r"|est(á|ão) \w+[aei]ndo)\b",
    re.IGNORECASE,
)
SPANISH = re.compile(
    r"[ñ¿¡]|ción\b|(?<![-\w])(el|los|las|del|una|otr[oa]s?|hay|se ha)\b", re.IGNORECASE
)


each_language = pytest.mark.parametrize(
    "folder", [resource("translations", language) for language in ("pt", "es")], ids=["pt", "es"]
)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text or ())


def entries(catalogue):
    """(context, source strings) -> their translations."""
    return {(each.context, forms(each.id)): forms(each.string) for each in catalogue if each.id}


def fields(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def test_every_string_is_translated_and_no_translation_is_left_over():
    sources = entries(translations.extract())
    assert (len(sources) > 1000, len(translations.FOLDERS)) == (True, 2)
    for folder in translations.FOLDERS:
        catalogue = translations.read(folder / "sueca_torneio.po")
        assert sources.keys() ^ entries(catalogue).keys() == set()
        assert translations.untranslated(catalogue) == []


@each_language
def test_a_translation_has_its_sources_forms_and_fields(folder):
    found = entries(translations.read(folder / "sueca_torneio.po"))
    for (_context, source), translation in found.items():
        assert len(translation) == len(source), source
        assert fields(translation[-1]) == fields(source[-1]), source
        assert fields(translation[0]) <= set().union(*map(fields, source)), source


@each_language
def test_the_compiled_catalogue_is_up_to_date(folder):
    assert (folder / "compiled.mo").read_bytes() == translations.compiled(folder)


def test_the_program_speaks_from_the_compiled_catalogue(portuguese):
    assert (_("Pairs"), _("")) == ("Equipas", "")
    assert [ngettext("{count} pair", "{count} pairs", count) for count in (1, -1, 0)] == [
        "{count} equipa",
        "{count} equipa",
        "{count} equipas",
    ]


def test_qts_own_words_are_the_same_set_in_both_languages():
    one, other = (entries(translations.read(each / "qt.po")) for each in translations.FOLDERS)
    assert one.keys() == other.keys()
    assert ("Qt", ("&Save",)) in one


def test_the_portuguese_is_european():
    files = resource("translations", "pt").glob("*.po")
    texts = [
        t for path in files for each in entries(translations.read(path)).values() for t in each
    ]
    texts += [path.read_text(encoding="utf-8") for path in resource("manual").glob("*.md")]
    assert [found[0] for text in texts if (found := BRAZILIAN.search(text))] == []
    assert BRAZILIAN.search("Salve o arquivo")


def test_no_spanish_has_strayed_into_the_portuguese():
    found = entries(translations.read(resource("translations", "pt", "sueca_torneio.po")))
    assert [text for each in found.values() for text in each if SPANISH.search(text)] == []
    assert SPANISH.search("Elegir otra ronda")
