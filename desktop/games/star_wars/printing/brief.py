"""A character in brief: in the party overview, and on a card."""

from desktop.games.star_wars.printing import dice, health
from desktop.games.star_wars.printing.lists import describe_talent, described, stocked, weapon_pool
from desktop.kit.paper.blocks import Block, Either, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.context import Context, overview_head
from desktop.kit.paper.parts import PencilLines, figure
from desktop.kit.paper.text import SMALL, entry
from models.rules.star_wars import stats
from models.rules.star_wars.attacks import base_damage, weapon_skill
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.character.skills import CHARACTERISTICS, COMBAT_SKILLS
from models.rules.star_wars.character.unknowns import NO_FIGURES
from models.rules.star_wars.remedies import FOR_DROIDS, FOR_ORGANICS
from models.rules.star_wars.sheet import Armor, Gear, Kind, Sheet, Weapon
from models.rules.star_wars.state import Group, State
from models.rules.words import counted, dotted


def party_facts(context: Context, group: Group) -> str:
    destiny = context.campaign.state(State).destiny
    size = counted(len(context.campaign.listings(group.id)), "character")
    return dotted(
        size, f"Destiny: {destiny.light} light, {destiny.dark} dark" if not group.library else ""
    )


def overview(context: Context, sheet: Sheet) -> Block:
    cells: list[Block] = [
        Stack([figure("Soak", stats.soak(sheet), small=True)]),
        health.brief_tracks(sheet, 17),
        dice.named_pools(sheet, ["Cool", "Vigilance", "Perception"], 1, 56),
        dice.named_pools(sheet, [FOR_DROIDS.skill, FOR_ORGANICS.skill, _attack(sheet)], 1, 56),
        health.brief_care(context, sheet),
    ]
    return Stack(
        [
            overview_head(sheet, [_defense(sheet)]),
            Row(cells, (46, FILL, 120, 148, 176), gap=12),
            health.brief_criticals(context, sheet),
        ],
        3,
    )


def card(context: Context, sheet: Sheet) -> Block:
    values: dict[str, object] = {
        name[:3]: stats.characteristic(sheet, name) for name in CHARACTERISTICS
    }
    values |= {"Soak": stats.soak(sheet), "Def.": "/".join(map(str, _defenses(sheet)))}
    if sheet.force_rating:
        values["Force"] = sheet.force_rating
    talents = [describe_talent(each, sheet) for each in (*sheet.species_abilities, *sheet.talents)]
    bare = name_list("Talents", [name for name, words in talents if not words])
    explained = Stack([bare, *(described(name, words, SMALL) for name, words in talents if words)])
    named = name_list("Talents", [name for name, _ in talents])
    belongings: list[Armor | Gear] = [*sheet.armor, *sheet.gear]
    gear = name_list("Gear", [stocked(each) for each in belongings])
    return Stack(
        [
            context.card_head(sheet),
            Row([figure(name, value, small=True) for name, value in values.items()], gap=4),
            health.brief_tracks(sheet, 18),
            health.brief_criticals(context, sheet),
            _skills(sheet),
            Stack([weapon_line(sheet, each) for each in sheet.weapons], 1),
            name_list("Powers", [each.name for each in sheet.powers]),
            Either(Stack([explained, gear], 3), Stack([named, gear], 3)),
            context.card_notes(sheet),
            PencilLines(least=0),
        ],
        4,
    )


def _skills(sheet: Sheet) -> Block:
    """A minion group's pools shrink as it does, so its card gives them for each size."""
    if sheet.kind is not Kind.MINION:
        trained = [name for name in stats.skill_names(sheet) if sheet.skill(name).rank]
        return dice.named_pools(sheet, trained, 2, 80)
    return dice.group_pools(sheet)


def weapon_line(sheet: Sheet, weapon: Weapon) -> Block:
    damage = base_damage(sheet, weapon)
    facts = dotted(
        "" if weapon.known else NO_FIGURES,
        f"damage {damage}" if damage else "",
        f"crit {weapon.critical}" if weapon.critical else "",
        weapon.range,
        write_qualities(weapon.qualities),
    )
    attack = weapon_pool(sheet, weapon)
    return Row([Padded(entry(stocked(weapon), facts, SMALL), above=2), attack], (FILL, 80))


def name_list(name: str, items: list[str]) -> Block | None:
    return entry(name, ", ".join(items), SMALL) if items else None


def _defense(sheet: Sheet) -> str:
    melee, ranged = _defenses(sheet)
    return f"defense {melee} melee, {ranged} ranged" if melee or ranged else ""


def _defenses(sheet: Sheet) -> tuple[int, int]:
    return stats.defense(sheet, close=True), stats.defense(sheet, close=False)


def _attack(sheet: Sheet) -> str:
    """Their best skill among those of their weapons, or among all where they list none."""
    skills = [
        weapon_skill(each) for each in sheet.weapons if each.known or each.skill
    ] or COMBAT_SKILLS
    return max(skills, key=lambda skill: _strength(sheet, skill))


def _strength(sheet: Sheet, skill: str) -> tuple[int, int]:
    pool = stats.skill_dice(sheet, skill)
    return pool.proficiency + pool.ability, pool.proficiency
