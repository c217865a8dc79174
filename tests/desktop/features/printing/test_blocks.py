import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from desktop.features.printing.layouts import Job
from desktop.kit.painting.tracks import Track
from desktop.kit.paper.blocks import Drawing, Headed, Stack
from desktop.kit.paper.columns import Columns, Pair, Row
from desktop.kit.paper.gauges import track
from desktop.kit.paper.pages import paginate
from desktop.kit.paper.parts import PencilLines, listing, ruled, section
from desktop.kit.paper.sizes import Paper
from desktop.kit.paper.text import Text, prose
from tests.desktop.features.printing.pdf import squeezed


def job_of(block):
    return Job("Test", lambda paper, _: paginate(block, paper, "Subject", "Source"))


def space(height):
    return Drawing(height, lambda *_: None)


_SHAPES = st.recursive(
    st.sampled_from([1, 5, 40, 400]),
    lambda inner: st.tuples(st.sampled_from("SRCPHL"), st.lists(inner, min_size=1, max_size=3)),
    max_leaves=8,
).filter(lambda shape: sum(map(str(shape).count, "RCP")) <= 2)


@settings(max_examples=15)
@given(shape=_SHAPES, start=st.integers(0, 1150))
@example(shape=("R", [1, 1, 400]), start=0)
def test_every_word_of_any_arrangement_prints_once(render, shape, start):
    words = []

    def build(shape):
        if isinstance(shape, int):
            new = [f"w{len(words) + n}x" for n in range(shape)]
            words.extend(new)
            return Text(" ".join(new))
        parts = list(map(build, shape[1]))
        return {
            "S": lambda: Stack(parts, 8),
            "R": lambda: Row(parts),
            "C": lambda: Columns(parts),
            "P": lambda: Pair(parts[0], Stack(parts[1:])),
            "H": lambda: section("Head", *parts),
            "L": lambda: listing("List", parts),
        }[shape[0]]()

    pdf = render(job_of(Stack([space(start), build(shape)])))
    # PDFium takes one narrow column for vertical writing, and parts its letters.
    assert sorted(re.findall(r"w\d+x", squeezed(pdf.text))) == sorted(words)


@pytest.mark.parametrize("threshold", [1, 12, 60, 150, 10**9])
def test_a_track_goes_whole_to_the_next_page(application, threshold):
    gauge = track(Track(3, threshold, spare=5))
    whole, rest = gauge.fit(800, 1000)
    assert rest is None
    piece, rest = gauge.fit(800, whole.height - 1)
    assert piece is None
    assert rest.fit(800, 1000)[0].height == whole.height


def test_a_heading_stays_with_its_first_line(render):
    nearly_full = space(Paper.LETTER.body.height() - 30)
    pdf = render(job_of(Stack([nearly_full, section("Gear", ruled(Text("Rope")))])))
    assert ["GEAR" in page for page in pdf.pages] == [False, True]
    assert "continued" not in pdf.pages[1].lower()


def test_a_heading_that_fills_a_page_goes_without_its_first_line(render):
    heading = Stack([Text("Title"), space(Paper.LETTER.body.height() - 25)])
    pdf = render(job_of(Headed(heading, Text("Rope"))))
    assert ["Rope" in page for page in pdf.pages] == [False, True]


def test_a_long_list_shares_the_column_of_a_short_one(render):
    talents = listing("Talents", [Text(f"Talent{n}x") for n in range(70)])
    pdf = render(job_of(Pair(talents, listing("Gear", [Text("Rope")]))))
    assert len(pdf) == 1
    assert "Talent69x GEAR Rope" in pdf


def test_pencil_lines_never_cause_a_page(render):
    full = space(Paper.LETTER.body.height() - 10)
    assert len(render(job_of(Stack([full, section("Notes", PencilLines())], 12)))) == 1


def test_empty_lines_make_no_blank_page(render):
    pdf = render(job_of(prose("first" + "\r\n \n" * 500 + "last" + "\n" * 500)))
    assert len(pdf) == 1
    assert "first last" in pdf.text


def test_a_break_after_wide_characters_loses_nothing(application):
    """Qt counts in UTF-16, where an emoji is two."""
    _, rest = Text("😀😀😀 one\ntwo\nthree").fit(400, 20)
    assert rest.words == "two\nthree"


def test_one_paragraph_of_many_pages_loses_nothing(render):
    words = [f"w{n}x" for n in range(6000)]
    pdf = render(job_of(Text(" ".join(words))))
    assert [word for word in pdf.text.split() if word.endswith("x")] == words
