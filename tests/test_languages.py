"""The catalogues against the source: nothing missing, nothing spare, nothing Brazilian."""

import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po
from jinja2.ext import babel_extract

from sueca_torneio.language.catalogue import catalogue
from sueca_torneio.language.resources import resource

ROOT = Path(__file__).parent.parent
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
TRANSLATED = ("pt", "es")
BRAZILIAN = re.compile(
    r"\b(telas?|arquivos?|salv(ar|e|ou|os?|as?|ando)|equipes?|rodadas?|placar|celular(es)?"
    r"|usuários?|você|contatos?|registr\w+|delet\w+|baixar|planilhas?|cadastr\w+|senhas?|mouse"
    r"|gerenci\w+|acess(ar|e|ou)|compartilh\w+|aplicativos?|prêmios?|seção|digit(ar|e|ou|ado)"
    r"|est(á|ão) \w+[aei]ndo)\b",
    re.IGNORECASE,
)


@pytest.fixture(scope="module")
def sources():
    """(context, singular) -> the source strings."""
    files = [(path, "python") for path in (ROOT / "sueca_torneio").rglob("*.py")]
    files += [(path, babel_extract) for path in resource("web").rglob("*.html")]
    found = {}
    for path, method in files:
        for _line, message, _notes, context in extract_from_file(method, path, KEYWORDS):
            forms = message if isinstance(message, tuple) else (message,)
            if forms[0]:
                found[context or "", forms[0]] = forms
    return found


def own(language):
    return {key: forms for key, forms in catalogue(language).items() if key[0] != "Qt"}


def fields(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_string_is_translated_and_no_translation_is_left_over(sources, language):
    assert len(sources) > 1000
    assert sorted(sources.keys() - own(language).keys()) == []
    assert sorted(own(language).keys() - sources.keys()) == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_its_sources_forms_and_fields(sources, language):
    for key in sources.keys() & own(language).keys():
        source, translation = sources[key], catalogue(language)[key]
        assert len(translation) == len(source), key
        assert fields(translation[-1]) == fields(source[-1]), key
        assert fields(translation[0]) <= set().union(*map(fields, source)), key


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_is_read_as_gettexts_own_tools_would_read_it(language):
    expected = {}
    for path in resource("translations", language).glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file, abort_invalid=True):
                source = message.id[0] if message.pluralizable else message.id
                forms = tuple(message.string) if message.pluralizable else (message.string,)
                expected[message.context or "", source] = forms
    del expected["", ""]
    assert catalogue(language) == expected


def test_qts_own_words_are_the_same_set_in_both_languages():
    portuguese, spanish = (catalogue(each).keys() - own(each).keys() for each in TRANSLATED)
    assert portuguese == spanish
    assert ("Qt", "&Save") in portuguese


def test_the_portuguese_is_european():
    texts = [text for forms in catalogue("pt").values() for text in forms]
    texts += [path.read_text(encoding="utf-8") for path in resource("manual").glob("*.md")]
    assert [found[0] for text in texts if (found := BRAZILIAN.search(text))] == []
    assert BRAZILIAN.search("Salve o arquivo")
