from sueca_torneio.language.text import choices, clean, clean_lines, fold, listing


def test_pasted_text_loses_what_cannot_be_seen_or_stored():
    assert clean("\ufeff Sa\u0303o\xa0\tJoão\u200b\x00\udcff\n") == "São João"
    assert clean_lines(" um \r\n\r\ndois  três\n") == "um\n\ndois três"


def test_a_search_ignores_accents_case_and_the_order_of_words():
    assert fold("João da Conceição") == fold("JOAO DA CONCEICAO") == "joao da conceicao"


def test_lists_read_as_sentences():
    assert (listing([]), listing([1]), listing([1, 2, 4])) == ("", "1", "1, 2 and 4")
    assert choices([1, 2]) == "1 or 2"
