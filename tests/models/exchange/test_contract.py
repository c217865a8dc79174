"""What holds for every format."""

import csv
import json
import random
import re

import pytest

from models.exchange.formats import FORMATS, Reading
from models.services.exporting import FileType, export, some_characters
from models.services.importing import Batch, ImportPlan
from tests.models.exchange.reading import records
from tests.samples import SAMPLES, as_pack
from tests.support import contents

each_sample = pytest.mark.parametrize("name", SAMPLES)
TEXTS = [name for name in SAMPLES if name != "workbook"]
JSONS = [name for name in TEXTS if SAMPLES[name][1][:1] in b"[{"]
ODD_VALUES = [
    *(None, True, -1, 10**30, 1.5, float("nan"), "", " ", "x", "3", "\ud800", "\0", "(" * 50),
    *([], [[]], [None], ["a", 1], {}, {"name": {}}, {"value": []}, "x" * 600),
]
ODD_TEXTS = [
    *("", "-", "0", "-1", "99", "100", "9" * 30, "1e99", "2.5", "²", "٣", "9/0", "true", "Minion"),
    *("x", "x 999999999", "x; x; x", '""x', '"""', "(", "x (severity 9)", "0 x", "x" * 600),
]


def bring(campaign, data):
    batch = Batch()
    batch.read_bytes(data, "sample")
    return ImportPlan(campaign, batch).apply()


def test_every_format_has_a_sample():
    assert {title for title, _ in SAMPLES.values()} == {each.title for each in FORMATS}


@each_sample
def test_the_content_tells_the_format(name):
    title, data = SAMPLES[name]
    assert Reading(data, "misnamed.txt").format.title == title


@each_sample
def test_an_import_is_one_step_and_a_second_changes_nothing(campaign, name):
    empty = contents(campaign)
    first = bring(campaign, SAMPLES[name][1])
    after = contents(campaign)
    second = bring(campaign, SAMPLES[name][1])
    assert first.new and not first.skipped
    assert (len(second.unchanged), contents(campaign)) == (len(first.new), after)
    campaign.undo()
    assert (contents(campaign), campaign.undo_name) == (empty, None)


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends_do_not_matter(name, encoding):
    data = SAMPLES[name][1]
    assert records(data.decode().replace("\n", "\r\n").encode(encoding)) == records(data)


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("letters", ["扣摆贬郸", "Иван", "Ñandú’s ½", "😀"])
def test_a_few_foreign_letters_do_not_make_utf_8_another_encoding(name, letters):
    text, first = SAMPLES[name][1].decode(), records(SAMPLES[name][1])[0].name[:3]
    assert records(text.replace(first, letters + first))[0].name.startswith(letters)


def must_answer(campaign, data):
    batch = Batch()
    batch.read_bytes(data, "sample")
    with campaign.rehearsal():
        plan = ImportPlan(campaign, batch)
        report = plan.apply()
    told = report.new or report.updated or report.unchanged or report.skipped
    assert told or plan.brings_campaign or plan.remarks
    assert all(each.reason.endswith(".") and str(each).encode() for each in report.skipped)
    assert all(warning.encode() for warning in report.warnings)


@each_sample
def test_damaged_bytes_give_a_result_or_a_reason(campaign, name):
    dice = random.Random(name)
    for _ in range(60):
        data = bytearray(SAMPLES[name][1])
        for _ in range(dice.randint(1, 3)):
            start, noise = (
                dice.randrange(len(data) + 1),
                dice.choices(b'0-9",;<>[]{}\n\0\xff x', k=2),
            )
            data[start : start + dice.choice((0, 1, 9, 400))] = noise[: dice.randint(0, 2)]
        must_answer(campaign, bytes(data))


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize("name", JSONS)
def test_any_value_of_the_wrong_type_gives_a_result_or_a_reason(campaign, name):
    dice = random.Random(name)
    documents = list(map(json.loads, SAMPLES[name][1].splitlines()))
    for parent, key in list(places(documents)):
        original = parent[key]
        for parent[key] in dice.sample(ODD_VALUES, 2):
            must_answer(campaign, "\n".join(map(json.dumps, documents)).encode())
        parent[key] = original
    assert as_pack(*documents) == SAMPLES[name][1]


@pytest.mark.parametrize("name", ["oggdude", "oggdude adversary"])
def test_any_odd_text_in_xml_gives_an_update_or_a_reason(campaign, name):
    dice, text = random.Random(name), SAMPLES[name][1].decode()
    bring(campaign, text.encode())
    for leaf in re.finditer(r"(?<=>)[^<>\s][^<>]*(?=</)", text):
        for odd in dice.sample([*ODD_TEXTS, "<a>1</a><a/>"], 2):
            must_answer(campaign, f"{text[: leaf.start()]}{odd}{text[leaf.end() :]}".encode())


@pytest.mark.parametrize("name", ["star wars roster", "scum roster"])
def test_any_odd_cell_in_any_column_gives_an_update_or_a_reason(campaign, name):
    dice, sheet = random.Random(name), bring(campaign, SAMPLES[name][1]).new[0]
    exported = export(campaign, some_characters(campaign, [sheet.id]), FileType.CSV)
    header, row = csv.reader(exported.decode().splitlines())
    for place in range(len(row)):
        for odd in dice.sample(ODD_TEXTS, 3):
            cells = [*row[:place], odd, *row[place + 1 :]]
            must_answer(campaign, "\n".join(map("\t".join, (header, cells))).encode())
