"""The engine by itself, as an event that is not a tournament of pairs would use it."""

import re

import pytest

from sueca_torneio.reports.pdf.data_tables import tabulate
from sueca_torneio.reports.pdf.flow import heading, paragraph
from sueca_torneio.reports.pdf.pages import Letterhead, Page, render
from sueca_torneio.views.data_table import Column, DataTable, Row
from tests.reports.reading import ODD_NAMES, misplaced, pages_of, pictures_in, png

COLUMNS = Column("No."), Column("Parish", grows=True)


def pdf_of(flowables, **options):
    return render("Season", Letterhead("Winter Cup"), [Page(flowables, "Ranking")], **options)


def parishes(count, text="Souto"):
    return DataTable("By parish", COLUMNS, tuple(Row((f"#{n}", text)) for n in range(count)))


@pytest.mark.parametrize("count", [0, 1, 33, 34, 35, 36, 67, 68, 69])
def test_every_page_of_a_ranking_has_its_title_heads_and_number_and_no_row_stands_alone(count):
    pages = pages_of(pdf_of(tabulate(parishes(count), shaded=0)))
    assert re.findall(r"#(\d+)", " ".join(pages)) == [str(n) for n in range(count)]
    for number, page in enumerate(pages, 1):
        assert "By parish No. Parish" in page
        assert f"Page {number} of {len(pages)}" in page
        assert page.count("Souto") >= min(count, 2)


@pytest.mark.parametrize("count", [3, 13])
def test_rulings_of_any_length_run_over_pages(count):
    pdf = pdf_of(tabulate(parishes(count, "Visto por todos. " * 300), 8.5, sentences=True))
    assert " ".join(pages_of(pdf)).count("Visto") == 300 * count
    assert misplaced(pdf) == []


def test_a_name_in_a_heading_or_a_paragraph_is_never_read_as_markup(tmp_path):
    (tmp_path / "secret.png").write_bytes(png())
    texts = [*ODD_NAMES, "&amp;", f"<img src='{tmp_path / 'secret.png'}'/>"]
    pdf = pdf_of([make(text, 6) for text in texts for make in (heading, paragraph)])
    (page,) = pages_of(pdf)
    assert [text for text in texts if page.count(text) != 2] == []
    assert pictures_in(pdf) == 0
    assert b"Helvetica" not in pdf


def test_one_long_table_can_be_cancelled_between_its_pages():
    calls = []

    def progress(_done, _total):
        calls.append(True)
        if len(calls) == 4:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        pdf_of(tabulate(parishes(200)), progress=progress)
