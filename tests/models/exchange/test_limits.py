import io
import zipfile

import pytest

from models.exchange import limits
from models.exchange.formats import Reading
from models.rules.refusal import Refusal
from tests.models.exchange.reading import left_out
from tests.samples import adversary, as_json, as_workbook


def archive(name, size, filler=b" "):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr(name, filler * size)
    return stream.getvalue()


def with_sheet(content):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_workbook([]))) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            new.writestr(name, content if name.endswith("sheet1.xml") else old.read(name))
    return stream.getvalue()


ENTITY = b'<!DOCTYPE c [<!ENTITY a "aaaa">]><Character><Name>&a;</Name></Character>'
REFUSED = {
    "empty": (lambda: b" \n", "is empty"),
    "large": (lambda: b"x" * (limits.MOST_BYTES + 1), "limit of 64 MB"),
    "deep JSON": (lambda: b"[" * 70 + b"]" * 70, "64 levels"),
    "very deep JSON": (lambda: b"[" * 100_000, "64 levels"),
    "deep XML": (lambda: b"<a>" * 70 + b"</a>" * 70, "64 levels"),
    "many tags": (lambda: b"<a>" + b"<b/>" * limits.MOST_XML_TAGS, "XML tags"),
    "many rows": (lambda: b"Name,Soak\n" + b"A,1\n" * 50_001, "50,000 records"),
    "many records": (lambda: as_json([{}] * 50_001), "50,000 records"),
    "many lines": (lambda: b"x" + b"\n" * 1_000_001, "1,000,000 lines"),
    "long workbook": (lambda: archive("xl/workbook.xml", 100_001, b"</row>"), "100,000 rows"),
    "entities": (lambda: ENTITY, "does not expand"),
    "entities in a workbook": (lambda: with_sheet(ENTITY), "does not expand"),
    "swelling workbook": (lambda: archive("xl/workbook.xml", limits.MOST_BYTES + 1), "Unpacked"),
    "damaged workbook": (lambda: archive("xl/workbook.xml", 1), "workbook is damaged"),
    "other archive": (lambda: archive("photo.png", 1), "not an xlsx"),
    "cut JSON": (lambda: b'[\n{"name": "A",\n', "line 3, column 1"),
    "cut XML": (lambda: b"<Character><Name>", "XML is damaged"),
    "other JSON": (lambda: b'[{"name": "Brawl", "type": "Combat"}]', "holds no characters"),
    "other XML": (lambda: b"<Vehicle/>", "holds no characters"),
    "prose": (lambda: b"Dear all, the game is on Friday.", "along a row or down a column"),
    "campaign": (lambda: b"SQLite format 3\0", "open it"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause(name):
    content, cause = REFUSED[name]
    with pytest.raises(Refusal, match=cause):
        Reading(content())


def test_an_outsize_record_is_left_out_alone():
    npcs = [adversary("x" * 501), adversary(gear=["Rope"] * 1001), adversary()]
    long_name, long_list = left_out(as_json(npcs))
    assert "500 letters" in long_name
    assert "1,000 entries" in long_list
