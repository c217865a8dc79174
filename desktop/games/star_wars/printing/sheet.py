"""The full character sheet."""

from desktop.games.star_wars.printing import dice, health
from desktop.kit.paper.blocks import GAP, Block, Stack
from desktop.kit.paper.columns import FILL, Columns, Pair, Row
from desktop.kit.paper.context import Context
from desktop.kit.paper.gauges import clocks_section
from desktop.kit.paper.parts import fields, figure, inset, listing, section, table
from desktop.kit.paper.text import BODY, FINE, SMALL, STRONG, Text, dotted, entry, prose
from models.rules.star_wars import stats
from models.rules.star_wars.attacks import base_damage, weapon_skill
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.features import describe_feature
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.modifiers import describe_modifiers
from models.rules.star_wars.sheet import Armor, Gear, Kind, Sheet, Talent, Weapon

_SKILLS_WIDTH = 304


def full_sheet(context: Context, sheet: Sheet) -> Block:
    belongings = [*map(describe_armor, sheet.armor), *map(describe_gear, sheet.gear)]
    lists = Pair(
        listing("Talents", [_item(*describe_talent(each)) for each in sheet.talents], stretch=2),
        listing("Armor and gear", [_item(*each) for each in belongings]),
    )
    right = [
        _group(sheet),
        health.criticals(context, sheet),
        _weapons(sheet),
        lists,
        _commitments(sheet),
        _accounts(sheet),
        clocks_section(sheet.clocks),
        context.notes(sheet),
    ]
    return Stack(
        [
            context.masthead(sheet, _identity(context, sheet)),
            figures(sheet),
            Row([health.tracks(sheet), health.care(context, sheet)], (FILL, 272), gap=20),
            Columns([dice.skills(sheet), Stack(right, GAP)], (_SKILLS_WIDTH, FILL)),
        ],
        GAP,
    )


def blank_sheet(context: Context) -> Block:
    """Having no name is what marks a sheet as blank."""
    return full_sheet(context, Sheet(name=""))


def figures(sheet: Sheet) -> Block:
    values: dict[str, object] = {
        name: stats.characteristic(sheet, name) for name in CHARACTERISTICS
    }
    values |= {
        "Soak": stats.soak(sheet),
        "Melee def.": sheet.melee_defense,
        "Ranged def.": sheet.ranged_defense,
        "Force": sheet.force_rating or "–",
    }
    cells = [figure(name, value if sheet.name else "") for name, value in values.items()]
    six = len(CHARACTERISTICS)
    return Row([Row(cells[:six], gap=6), Row(cells[six:], gap=6)], (6 * FILL, 4 * FILL), gap=20)


def describe_talent(talent: Talent) -> tuple[str, str]:
    """Its name, and what is said of it. With no note, that is what Medbay does for it."""
    own = talent.modifiers
    effects = describe_modifiers(own) if talent.note else describe_feature(talent.name, own)
    each = ", each rank" if effects and talent.rank > 1 else ""
    return talent.name + (f" {talent.rank}" if talent.rank != 1 else ""), dotted(
        talent.note, effects + each
    )


def describe_armor(armor: Armor) -> tuple[str, str]:
    facts = (
        f"soak +{armor.soak}" if armor.soak else "",
        f"defense {armor.defense}" if armor.defense else "",
    )
    return stocked(armor), dotted(*facts, "worn" if armor.worn else "not worn", armor.note)


def describe_gear(gear: Gear) -> tuple[str, str]:
    return stocked(gear), dotted(gear.note, describe_modifiers(gear.modifiers))


def stocked(item: Weapon | Armor | Gear) -> str:
    return item.name + (f" ×{item.stock}" if item.stock != 1 else "")


def _item(name: str, words: str) -> Block:
    return entry(name, words, BODY._replace(size=14, pitch=17))


def _identity(context: Context, sheet: Sheet) -> Block:
    group = f" ×{sheet.count}" if sheet.kind is Kind.MINION else ""
    droid = "droid" if sheet.droid and "droid" not in sheet.species.casefold() else ""
    party = context.campaign.party(sheet.party_id).name if sheet.party_id else ""
    values = {
        "Type": dotted(sheet.kind.label + group, droid),
        "Species": sheet.species,
        "Career": sheet.career,
        "Specializations": ", ".join(sheet.specializations),
        "Player": sheet.player,
        "Party": party,
    }
    if sheet.tags:
        values["Tags"] = ", ".join(sheet.tags)
    # What an NPC lacks, nobody will write in.
    wanted = {name: words for name, words in values.items() if words or sheet.kind is Kind.PC}
    return fields(wanted, blank=not sheet.name)


def _group(sheet: Sheet) -> Block | None:
    if sheet.kind is not Kind.MINION:
        return None
    return section("As minions drop", inset(dice.group_pools(sheet)), note="a critical drops one")


def _weapons(sheet: Sheet) -> Block:
    rows = [
        [
            Stack(
                [
                    Text(stocked(weapon), STRONG),
                    Text(weapon_skill(weapon), SMALL._replace(muted=True, pitch=14)),
                ]
            ),
            dice.pool(stats.skill_dice(sheet, weapon_skill(weapon))),
            Text(str(base_damage(sheet, weapon) or "–"), STRONG),
            Text(str(weapon.critical or "–")),
            Text(weapon.range, FINE),
            prose(dotted(write_qualities(weapon.qualities), weapon.note), FINE),
        ]
        for weapon in sheet.weapons
    ]
    columns = {"Weapon": FILL, "Pool": 66, "Dam.": 30, "Crit": 26, "Range": 54, "Qualities": FILL}
    return table("Weapons", columns, rows)


def _commitments(sheet: Sheet) -> Block | None:
    lines = [
        _item(each.name, dotted(f"{kind} {each.size}", each.note))
        for kind, owed in (("obligation", sheet.obligations), ("duty", sheet.duties))
        for each in owed
    ]
    if not lines and sheet.kind is not Kind.PC:
        return None
    return listing("Obligation and duty", lines, stretch=0)


def _accounts(sheet: Sheet) -> Block | None:
    values = {
        "Credits": f"{sheet.credits:,}",
        "XP to spend": f"{sheet.xp_earned - sheet.xp_spent:,}",
        "XP earned": f"{sheet.xp_earned:,}",
        "Morality": "" if sheet.morality is None else sheet.morality,
        "Conflict": sheet.conflict or "",
    }
    if sheet.kind is not Kind.PC:
        values = {name: value for name, value in values.items() if value not in ("", "0")}
    return fields(values, blank=not sheet.name) if values else None
