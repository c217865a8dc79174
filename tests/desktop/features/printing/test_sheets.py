import re
from itertools import count
from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace
from PySide6.QtGui import QColor, QFontDatabase, QImage

from desktop.features.printing import layouts
from desktop.games import pages_for
from desktop.kit import theme
from desktop.kit.paper.context import Context
from desktop.kit.paper.sizes import Paper
from desktop.kit.portraits import as_portrait
from models.rules.games import GAMES
from models.rules.scum_and_villainy.crew import Crew
from models.rules.star_wars.sheet import Care, Condition, Immersion, Sheet, Talent, Tank, Weapon
from models.services import editing, possessions, roster
from tests.desktop.features.printing import cast
from tests.support import named


def change(campaign, sheet, **fields):
    with campaign.action("Change") as action:
        return action.put(replace(sheet, **fields))


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_each_example_sheet_is_one_sound_page(printed, example, paper, size):
    pdf = printed(example, paper=paper, private_notes=True)
    ships = [party for party in example.parties() if isinstance(party, Crew) and not party.library]
    subjects = [re.search(r"The Long Haul (.*) · page 1$", page)[1] for page in pdf.pages]
    everyone = (*ships, *example.characters(), *possessions.everything(example))
    assert sorted(subjects) == sorted(each.name for each in everyone)
    assert tuple(map(round, pdf.document[0].get_size())) == size
    pdf.verify()


def test_the_state_is_written_in(printed, example):
    droid = printed(example, named(example, "K-3X"))
    for words in (
        "8 / 12",
        "3 / 12",
        "Off-Balance",
        "+1 Boost (Negotiation)",
        "Patches today",
        "Repair this encounter",
    ):
        assert words in droid
    scoundrel = printed(example, named(example, "Xandra Starblaze"))
    for words in ("2 Blaster burn Broken hand -1d", "1 Cuts less effect", "Flesh Wound"):
        assert words in scoundrel


def test_a_minion_groups_sheet_has_its_pools_and_no_experience(printed, example):
    pdf = printed(example, named(example, "Dock enforcers"))
    assert "4 UP 3 UP 2 UP 1 UP" in pdf
    assert [words for words in ("XP EARNED", "CRITICAL INJURIES") if words in pdf] == []


def test_notes_are_set_smaller_before_they_take_a_second_page(application, campaign):
    notes = Context(campaign, pages_for).notes(
        Sheet(name="Test", notes="\n".join(cast.names("Note", 20)))
    )
    usual = notes.fit(500, 1000)[0].height
    assert notes.fit(500, usual - 30)[1] is None
    assert notes.fit(500, usual / 2)[1] is not None


def test_used_care_is_marked_until_its_day_or_encounter_is_over(printed, example):
    def marks(day, encounter):
        care = Care(treated_in_encounter=encounter, dose_day=day, doses=3)
        pdf = printed(example, change(example, named(example, "K-3X"), care=care))
        return pdf.ink_beside("Patches today", 2, 120), pdf.ink_beside(
            "Repair this encounter", 2, 90
        )

    now = example.now
    unused, stale, used = (
        marks(0, 0),
        marks(now.day - 1, now.encounter - 1),
        marks(now.day, now.encounter),
    )
    assert stale == unused
    assert used[0] > 2 * unused[0]
    assert used[1] > 1.3 * unused[1]


@pytest.mark.parametrize(
    ("name", "field", "values"),
    [
        ("K-3X", "wounds", (0, 6, 12)),
        ("K-3X", "strain", (0, 6, 12)),
        ("Doc Ives", "stress", (0, 4, 8)),
    ],
)
def test_tracks_fill(printed, example, name, field, values):
    sheets = (change(example, named(example, name), **{field: value}) for value in values)
    none, half, full = (sum(printed(example, sheet).ink()) for sheet in sheets)
    assert full - half == pytest.approx(half - none, rel=0.25)
    assert half - none > 20_000


def test_a_pool_has_a_shape_for_each_die(printed, campaign):
    def ink(agility):
        sheet = Sheet(name="Test")
        sheet = replace(sheet, characteristics=replace(sheet.characteristics, agility=agility))
        return printed(campaign, roster.add_character(campaign, sheet)).ink_beside(
            "Stealth", 92, 145
        )

    one, two, four = ink(1), ink(2), ink(4)
    assert four - two == pytest.approx(2 * (two - one), rel=0.15)
    assert two > 1.3 * one


# What the rules and the catalogue keep for themselves, and a catalogue's prose about an item.
_NOT_FOR_PAPER = re.compile(
    r"\.(\w*key|counts_as|species_options)$|^\.(ledger|trees)\."
    r"|^\.(weapons|armor|gear)(\.attachments)?\.description$|\.(weapons|armor|attachments)\.page$"
    r"|^\.(talents|species_abilities|powers\.upgrades)\.modifiers\.when$"
)


def texts(value, path=""):
    if isinstance(value, Struct):
        for name, each in asdict(value).items():
            yield from texts(each, f"{path}.{name}")
    elif isinstance(value, tuple):
        for each in value:
            yield from texts(each, path)
    elif type(value) is str and value:
        yield path, value


@pytest.mark.parametrize("kind", [*(game.sheet for game in GAMES.values()), Crew])
def test_every_stored_text_prints(printed, campaign, kind):
    """A field that is added to a sheet fails here until it is printed."""
    markers = (f"zq{n}x" for n in count())
    record = cast.made_up(
        kind, lambda: next(markers), lambda low, high: 1, lambda: 1, lambda options: options[0]
    )
    (roster.add_party if kind is Crew else roster.add_character)(campaign, record)
    pdf = printed(campaign, private_notes=True)
    stored = {path: text for path, text in texts(record) if not _NOT_FOR_PAPER.search(path)}
    assert len(stored) > 8
    assert "=" not in pdf, "a value is printed as Python shows it"
    assert [path for path, marker in stored.items() if marker not in pdf] == []


@pytest.mark.parametrize("seed", range(4))
def test_any_valid_record_prints_inside_the_margins(printed, campaign, seed):
    dice = Random(seed)
    words = [
        "x",
        "W" * 70,
        "two\nlines\ttabbed",
        "שלום עולם",
        "😀 \x00 e\u0301\u202e",
        "word " * 40,
    ]

    def made_up(kind):
        return cast.made_up(
            kind,
            lambda: dice.choice(words),
            lambda low, high: max(low, min(high, dice.choice([low, 99_999, dice.randrange(12)]))),
            lambda: dice.choice([0, 1, 3]),
            dice.choice,
        )

    for game in GAMES.values():
        with campaign.action("House rules") as action:
            action.put(made_up(game.state))
        party = roster.add_party(campaign, replace(made_up(game.party), library=False))
        with campaign.action("Add") as action:
            action.put(replace(made_up(game.sheet), id=game.key, party_id=party.id))
    for layout in layouts.OF_CHARACTERS:
        printed(campaign, layout=layout, private_notes=True, plan=False).verify()


@pytest.mark.parametrize("make", [cast.extreme_hero, cast.extreme_scoundrel])
@pytest.mark.parametrize("layout", layouts.OF_CHARACTERS)
def test_an_extreme_character_is_never_clipped(printed, campaign, make, layout):
    make(campaign)
    pdf = printed(campaign, layout=layout, private_notes=True, plan=False)
    pdf.verify()
    expected = cast.LONG_NAME.split()
    if layout != "party":
        expected += cast.names("Talent", 60) + cast.names("Item", 100)
    if layout == "sheets":
        expected += [*cast.NOTES.split(), "Secret0x", *cast.names("Clock", 9)]
        expected += cast.names("Weapon", 15) if make is cast.extreme_hero else []
        assert "page 1, continued on page 2" in pdf.pages[0]
        assert "page 2" in pdf.pages[1]
    assert [word for word in expected if word not in pdf] == []


@pytest.mark.parametrize("layout", layouts.OF_CHARACTERS)
def test_text_prints_as_typed(printed, campaign, layout):
    typed = ["<b>Zoë</b> & Co", "Łukasz Ångström", "Οδυσσέας", "Наташа Йорк", "after office fluff"]
    for game in GAMES.values():
        for name in typed:
            roster.add_character(campaign, game.sheet(name=name))
    text = printed(campaign, layout=layout).text
    assert [name for name in typed if text.count(name) < len(GAMES)] == []


def test_other_scripts_use_the_systems_fonts(printed, campaign):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.Japanese):
        pytest.skip("no Japanese font is installed")
    assert "さくら" in printed(campaign, roster.add_character(campaign, Sheet(name="さくら")))


def test_pages_are_vector_with_embedded_fonts(printed, example):
    data = printed(example, named(example, "Doc Ives"), portraits=False).data
    assert b"/Subtype /Image" not in data
    fonts = re.findall(rb"/FontName /(\S+)", data)
    assert all(b"SourceSans3" in font for font in fonts)
    assert data.count(b"/FontFile2") == len(fonts) > 0


def test_the_dark_theme_changes_no_pixel(printed, example):
    sheets = named(example, "K-3X"), named(example, "Juno Marrow")

    def pixels(look):
        theme.choose(look)
        pdfs = [printed(example, *sheets, layout=layout) for layout in layouts.OF_CHARACTERS]
        return [pdf.ink(page) for pdf in pdfs for page in range(len(pdf))]

    try:
        assert pixels("dark") == pixels("light")
    finally:
        theme.choose("system")


def test_a_portrait_prints_unless_left_out(printed, example):
    picture = QImage(64, 64, QImage.Format.Format_RGB32)
    picture.fill(QColor("black"))
    droid = named(example, "K-3X")
    editing.set_portrait(example, droid.id, as_portrait(picture))
    corner = (40, 792 - 80, 612 - 80, 40)
    assert min(printed(example, droid).ink(crop=corner)) > 240
    assert min(printed(example, droid, portraits=False).ink(crop=corner)) == 0


@pytest.mark.parametrize("layout", ["sheets", "cards"])
@pytest.mark.parametrize("game", GAMES)
def test_private_notes_print_only_when_asked_for(printed, campaign, layout, game):
    sheet = GAMES[game].sheet(name="Spy", notes="Seems nice", private_notes="Is a traitor")
    roster.add_character(campaign, sheet)

    def shown(**include):
        pdf = printed(campaign, layout=layout, **include)
        return "Seems nice" in pdf, "Is a traitor" in pdf

    assert shown() == (True, False)
    assert shown(private_notes=True) == (True, True)
    assert shown(notes=False) == (False, False)


@pytest.mark.parametrize("paper", Paper)
def test_blank_sheets_are_a_page_each_with_nothing_filled_in(render, example, paper):
    pdf = render(layouts.blanks(Context(example, pages_for), layouts.blank_kinds(pages_for)), paper)
    assert len(pdf) == 3
    for words in ("HEALING CLOCK", "HEAT AND WANTED", "Patches or stimpacks today"):
        assert words in pdf
    for words in ("The Long Haul", "Unhurt", "Unharmed", "/ 12", "0d"):
        assert words not in pdf
    pdf.verify()


def test_a_weapon_without_figures_is_marked_and_given_no_pool(printed, campaign):
    hero = roster.add_character(campaign, Sheet(name="Test", weapons=(Weapon("Odd gun"),)))
    for layout in ("sheets", "cards"):
        assert "figures unknown" in printed(campaign, hero, layout=layout)
    sheet = printed(campaign, hero)
    assert "Odd gun ? ?" in sheet
    assert sheet.ink_beside("Odd gun", 2, 70) == 0


def test_a_talent_prints_with_its_text_and_its_dice_as_shapes(printed, campaign):
    def sheet(codes):
        talent = Talent("Knack", 2, description=f"Adds {{ranks}} of these: {codes} when sly.")
        return printed(campaign, roster.add_character(campaign, Sheet(name="T", talents=(talent,))))

    pdf = sheet("[SETBACK][DESPAIR]")
    assert "Knack 2 Adds 2 of these: when sly." in pdf
    assert pdf.ink_beside("these:", 2, 18) > 1.5 * sheet("[BOOST]\u2003\u2003").ink_beside(
        "these:", 2, 18
    )


def test_conditions_and_the_tank_are_not_among_the_critical_injuries(printed, example):
    care = Care(immersion=Immersion(Tank.OIL_BATH))
    droid = change(example, named(example, "K-3X"), care=care, conditions=(Condition("Aiming"),))
    injuries, rest = printed(example, droid).text.split("CRITICAL INJURIES")[1].split("IN EFFECT")
    assert ("Off-Balance" in injuries, "Aiming" in injuries, "oil bath" in injuries) == (
        True,
        False,
        False,
    )
    assert "Aiming" in rest and "In the oil bath" in rest


def test_tags_leave_an_npcs_header_as_it_was(printed, example):
    def head(tags):
        pdf = printed(example, change(example, named(example, "Inspector Dree"), tags=tags))
        assert all(tag in pdf for tag in tags)
        return pdf.ink(crop=(0, 600, 0, 0))

    assert head(tuple(cast.names("Tag", 25))) == head(())


def test_the_overview_has_the_obligation_table(printed, example):
    pdf = printed(example, layout="party", plan=False)
    for words in ("1–10 K-3X", "11–20 Tessa Rook", "41–55 Grosk", "55 in all"):
        assert words in pdf
