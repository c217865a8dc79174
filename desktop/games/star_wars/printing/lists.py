"""Talents, powers, weapons and gear, as a sheet or a card lists them."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.games.star_wars.catalogue.symbols import paint_code
from desktop.games.star_wars.printing import dice
from desktop.games.star_wars.wording import describe_harm
from desktop.kit.painting.colours import PAPER
from desktop.kit.paper.blocks import Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.parts import INSET, PencilLines, caption, listing, ruled, section
from desktop.kit.paper.text import BODY, FINE, HINT, SMALL, STRONG, Style, Text, with_symbols
from models.rules.star_wars import stats
from models.rules.star_wars.attacks import base_damage, weapon_skill
from models.rules.star_wars.character import encumbrance
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.descriptions import only_cites, pieces, text_and_page
from models.rules.star_wars.character.features import describe_feature
from models.rules.star_wars.character.unknowns import NO_FIGURES, UNKNOWN
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.sheet import Armor, Gear, Kind, Power, Sheet, Talent, Weapon
from models.rules.words import dotted

ITEM = BODY._replace(size=14, pitch=17)
_COLUMNS = {"Weapon": FILL, "Pool": 66, "Dam.": 30, "Crit": 26, "Range": 54, "Qualities": FILL}


def described(name: str, words: str, style: Style = ITEM) -> Text:
    """A name in bold, and a text in which codes such as [BOOST] are drawn."""
    runs = ((run, partial(_paint_code, code) if code else None) for run, code in pieces(words))
    return with_symbols(name, runs, style)


def talents(sheet: Sheet) -> Block:
    every = (*sheet.species_abilities, *sheet.talents)
    name = "Talents and abilities" if sheet.species_abilities else "Talents"
    return listing(name, [described(*describe_talent(each, sheet)) for each in every], stretch=2)


def powers(sheet: Sheet) -> Block | None:
    def with_upgrades(power: Power) -> Block:
        named = [each for each in power.upgrades if each.name != each.key]
        upgrades = [described(*describe_talent(each, sheet), SMALL) for each in named]
        if keys := [describe_talent(e, sheet)[0] for e in power.upgrades if e not in named]:
            upgrades.append(Text(f"Upgrades that no data set names: {', '.join(keys)}", HINT))
        words = described(power.name, dotted(power.note, text_and_page(power, sheet)))
        return Stack([words, Padded(Stack(upgrades, 2), across=10)], 2)

    if not sheet.powers:
        return None
    kinds = {"Signature abilities" if each.signature else "Force powers" for each in sheet.powers}
    name = kinds.pop() if len(kinds) == 1 else "Powers"
    return listing(name, map(with_upgrades, sheet.powers), stretch=0)


def belongings(sheet: Sheet) -> Block:
    lines = [
        *(described(stocked(each), describe_armor(each)) for each in sheet.armor),
        *(
            described(stocked(each), dotted(describe_modifiers(each.modifiers), *_remarks(each)))
            for each in sheet.gear
        ),
    ]
    load = encumbrance.load(sheet)
    if sheet.kind is Kind.PC and load.carried:
        lines.append(Text(str(load), HINT))
    return listing("Armor and gear", lines)


def weapons(sheet: Sheet) -> Block:
    rows = [_weapon_rows(sheet, each) for each in sheet.weapons]
    head = Padded(Row(list(map(caption, _COLUMNS)), list(_COLUMNS.values())), INSET, above=3)
    return section("Weapons", *map(ruled, rows), PencilLines(1, 1), head=head)


def weapon_pool(sheet: Sheet, weapon: Weapon) -> Block | None:
    """None where its skill would be a guess."""
    if not (weapon.known or weapon.skill):
        return None
    return dice.pool(stats.skill_dice(sheet, weapon_skill(weapon)))


def describe_talent(talent: Talent, sheet: Sheet) -> tuple[str, str]:
    """Its name, and what is said of it. With no text, that is what Medbay does for it."""
    has_text = talent.description and not only_cites(talent.description)
    own = talent.modifiers
    if has_text:
        effects = ""
    elif talent.note:
        effects = describe_modifiers(own)
    else:
        effects = describe_feature(talent.rule_name, own)
    each = ", each rank" if effects and talent.rank > 1 else ""
    activation = "" if talent.activation.casefold() == "passive" else talent.activation
    name = talent.name + (f" {talent.rank}" if talent.rank != 1 else "")
    return name, dotted(activation, talent.note, effects + each, text_and_page(talent, sheet))


def describe_armor(armor: Armor) -> str:
    return dotted(
        "" if armor.known else NO_FIGURES,
        f"soak +{armor.soak}" if armor.soak else "",
        f"defense {armor.defense}" if armor.defense else "",
        "worn" if armor.worn else "not worn",
        write_qualities(armor.qualities),
        describe_modifiers(armor.modifiers),
        *_remarks(armor),
    )


def stocked(item: Weapon | Armor | Gear) -> str:
    return item.name + (f" ×{item.stock}" if item.stock != 1 else "")


def _weapon_rows(sheet: Sheet, weapon: Weapon) -> Block:
    """Its notes and attachments run under its figures, since a column is too narrow for prose."""
    skill = weapon_skill(weapon) if weapon.known or weapon.skill else ""
    name = Stack([Text(stocked(weapon), STRONG), Text(skill, SMALL._replace(muted=True, pitch=14))])
    blank = "–" if weapon.known else UNKNOWN
    cells = [
        name,
        weapon_pool(sheet, weapon),
        Text(str(base_damage(sheet, weapon) or blank), STRONG),
        Text(str(weapon.critical or blank)),
        Text(weapon.range, FINE),
        Text(dotted("" if weapon.known else NO_FIGURES, write_qualities(weapon.qualities)), FINE),
    ]
    remarks = dotted(*_remarks(weapon))
    figures = Row(cells, list(_COLUMNS.values()))
    return Stack([figures, described("", remarks, FINE)]) if remarks else figures


def _remarks(item: Weapon | Armor | Gear) -> Iterator[str]:
    """A catalogue's prose about an item would fill pages, so it is left out."""
    yield describe_harm(item.damaged)
    if not item.carried:
        yield "not carried"
    yield item.note
    for each in item.attachments:
        does = "; ".join(filter(None, (*(mod.text for mod in each.mods), each.note)))
        yield f"{each.name} ({does})" if does else each.name
    if isinstance(item, Gear):  # the figures of a weapon or of armor say what it does
        yield item.page


def _paint_code(code: str, painter: QPainter, rect: QRectF) -> None:
    paint_code(painter, rect, code, PAPER)
