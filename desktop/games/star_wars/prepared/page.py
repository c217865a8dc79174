"""A prepared encounter on the GM's page: stat lines, and boxes for every copy's wounds."""

from desktop.games.star_wars.dice.painting import strain_track, wound_track
from desktop.games.star_wars.printing import dice
from desktop.games.star_wars.printing.brief import name_list, weapon_line
from desktop.games.star_wars.printing.vehicle import overview
from desktop.games.star_wars.wording import name_talent
from desktop.kit.paper.blocks import GAP, Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.context import Context, Leaflet, title
from desktop.kit.paper.gauges import labelled, track
from desktop.kit.paper.parts import PencilLines, inset, paint_rule, section
from desktop.kit.paper.text import SMALL, STRONG, entry, prose
from models.rules.star_wars import stats
from models.rules.star_wars.character.skills import CHARACTERISTICS
from models.rules.star_wars.dice import Die
from models.rules.star_wars.prepared import Flight, PreparedEncounter, Squad
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Side
from models.rules.star_wars.vehicle import Vehicle
from models.rules.words import counted, dotted
from models.services import Campaign
from models.services.star_wars import prepared

_BOX = 15
_CAPTION_WIDTH = 62


def leaflet(campaign: Campaign, plan: PreparedEncounter) -> Leaflet:
    """Refuses at once if a squad's sheet is gone, before any preview opens."""
    cast = [(squad, prepared.sheet_of(campaign, squad)) for squad in plan.squads]
    craft = [(flight, prepared.vehicle_of(campaign, flight)) for flight in plan.flights]
    return Leaflet(plan.name, lambda context: _page(context, plan, cast, craft))


def _page(
    context: Context,
    plan: PreparedEncounter,
    cast: list[tuple[Squad, Sheet]],
    craft: list[tuple[Flight, Vehicle]],
) -> Block:
    waves = (
        section(
            f"Wave {wave}" if len(plan.waves) > 1 else "Who is there",
            *(_squad(squad, sheet) for squad, sheet in cast if squad.wave == wave),
            *(
                inset(overview(context, vehicle))
                for flight, vehicle in craft
                for _ in range(flight.copies if flight.wave == wave else 0)
            ),
        )
        for wave in plan.waves
    )
    written = inset(prose(plan.notes.strip(), SMALL)) if plan.notes.strip() else None
    notes = section("Notes", written, PencilLines(least=0)) if written else PencilLines(least=0)
    return Stack(
        [
            title(plan.name, "Encounter", "For the GM"),
            dice.key(Die.PROFICIENCY, Die.ABILITY),
            *waves,
            notes,
        ],
        GAP / 2,
    )


def _squad(squad: Squad, sheet: Sheet) -> Block:
    kind = counted(sheet.count, "minion") if sheet.kind is Kind.MINION else sheet.kind.label
    about = dotted(
        kind,
        f"{squad.copies} of them" if squad.copies > 1 else "",
        "with the PCs" if squad.side is Side.PC else "",
        "hidden" if squad.hidden else "",
    )
    lines = [
        entry(sheet.name, about, STRONG._replace(bold=False)),
        prose(_stat_line(sheet), SMALL),
        *(weapon_line(sheet, each) for each in sheet.weapons),
        None if sheet.kind is Kind.MINION else name_list("Skills", _skills(sheet)),
        name_list("Talents", list(map(name_talent, sheet.talents))),
        name_list("Powers", [each.name for each in sheet.powers]),
    ]
    boxes = [
        _boxes(sheet, number if squad.copies > 1 else 0) for number in range(1, squad.copies + 1)
    ]
    if sheet.kind is Kind.MINION:
        lines.append(dice.group_pools(sheet))
    both = Row([Stack(lines, 1), Stack(boxes, 4)], (3 * FILL, 2 * FILL), gap=GAP)
    return Padded(inset(both), below=2, behind=paint_rule)


def _stat_line(sheet: Sheet) -> str:
    ratings = "  ".join(f"{n[:3]} {stats.characteristic(sheet, n)}" for n in CHARACTERISTICS)
    defense = f"{stats.defense(sheet, close=True)}/{stats.defense(sheet, close=False)}"
    each = " each" if sheet.kind is Kind.MINION else ""
    return dotted(
        ratings,
        f"Soak {stats.soak(sheet)}",
        f"Def {defense}",
        f"WT {stats.wound_threshold_each(sheet)}{each}",
        f"ST {stats.strain_threshold(sheet)}" if sheet.has_strain_track else "",
        f"Force {sheet.force_rating}" if sheet.force_rating else "",
    )


def _skills(sheet: Sheet) -> list[str]:
    ranks = ((name, stats.skill_rank(sheet, name)) for name in stats.skill_names(sheet))
    return [f"{name} {rank}" for name, rank in ranks if rank]


def _boxes(sheet: Sheet, number: int) -> Block:
    gauges = {f"Wounds {number or ''}": wound_track(sheet)}
    if sheet.has_strain_track:
        gauges["Strain"] = strain_track(sheet)
    return Stack(
        [
            labelled(name, track(each._replace(spare=1), _BOX), _CAPTION_WIDTH, SMALL)
            for name, each in gauges.items()
        ],
        2,
    )
