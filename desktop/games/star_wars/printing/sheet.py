"""The full character sheet."""

from desktop.games.star_wars.printing import dice, health, lists
from desktop.kit.paper.blocks import GAP, Block, Stack
from desktop.kit.paper.columns import FILL, Columns, Pair, Row
from desktop.kit.paper.context import Context
from desktop.kit.paper.gauges import clocks_section
from desktop.kit.paper.parts import fields, figure, inset, listing, section
from desktop.kit.paper.text import HINT, entry
from models.rules.star_wars import stats
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.words import dotted

_SKILLS_WIDTH = 304


def full_sheet(context: Context, sheet: Sheet) -> Block:
    """What is pencilled on in play comes first, so that it stays on the first page."""
    right = [
        _group(sheet),
        health.criticals(context, sheet),
        health.in_effect(context, sheet),
        lists.weapons(sheet),
        _accounts(sheet),
        _commitments(sheet),
        Pair(lists.talents(sheet), lists.belongings(sheet)),
        lists.powers(sheet),
        clocks_section(sheet.clocks),
        entry("Tags", ", ".join(sheet.tags), HINT) if sheet.tags else None,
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
        "Melee def.": stats.defense(sheet, close=True),
        "Ranged def.": stats.defense(sheet, close=False),
        "Force": sheet.force_rating or "–",
    }
    cells = [figure(name, value if sheet.name else "") for name, value in values.items()]
    six = len(CHARACTERISTICS)
    return Row([Row(cells[:six], gap=6), Row(cells[six:], gap=6)], (6 * FILL, 4 * FILL), gap=20)


def _identity(context: Context, sheet: Sheet) -> Block:
    group = f" ×{sheet.count}" if sheet.kind is Kind.MINION else ""
    size = f"silhouette {sheet.silhouette}" if sheet.silhouette != 1 else ""
    droid = "droid" if sheet.droid and "droid" not in sheet.species.casefold() else ""
    party = context.campaign.party(sheet.party_id).name if sheet.party_id else ""
    values = {
        "Type": dotted(
            sheet.kind.label + group, droid, size, "dark side" if sheet.dark_side else ""
        ),
        "Species": sheet.species,
        "Career": sheet.career,
        "Specializations": ", ".join(sheet.specializations),
        "Player": sheet.player,
        "Party": party,
    }
    # What an NPC lacks, nobody will write in.
    wanted = {name: words for name, words in values.items() if words or sheet.kind is Kind.PC}
    return fields(wanted, blank=not sheet.name)


def _group(sheet: Sheet) -> Block | None:
    if sheet.kind is not Kind.MINION:
        return None
    return section("As minions drop", inset(dice.group_pools(sheet)), note="a critical drops one")


def _commitments(sheet: Sheet) -> Block | None:
    lines = [
        lists.described(each.name, dotted(f"{kind} {each.size}", each.note))
        for kind, owed in (("obligation", sheet.obligations), ("duty", sheet.duties))
        for each in owed
    ]
    lines += [lists.described(e.name, dotted("motivation", e.note)) for e in sheet.motivations]
    if not lines and sheet.kind is not Kind.PC:
        return None
    title = "Obligation, duty and motivation" if sheet.motivations else "Obligation and duty"
    return listing(title, lines, stretch=0)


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
