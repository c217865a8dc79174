"""The ship sheet."""

from desktop.games.scum_and_villainy.printing.sheet import NAME_WIDTH, abilities, tally
from desktop.kit.paper.blocks import GAP, Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Columns, Row
from desktop.kit.paper.context import Context, title
from desktop.kit.paper.gauges import BOX, boxes, clock, clocks_section, dots, labelled
from desktop.kit.paper.parts import fields, inset, listing, section, table
from desktop.kit.paper.text import ASIDE, STRONG, Text, flush_right
from models.rules.scum_and_villainy.crew import WAR, Crew, Maxima, ShipSystem, StarSystem, State
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.scum_and_villainy.sheet import Sheet
from models.rules.words import same_name

_STAR_SYSTEMS = 4
_MOST_DOTS = 5


def ship_sheet(context: Context, crew: Crew) -> Block:
    maxima = context.campaign.state(State).maxima
    systems = [_system(name, system, bool(crew.name)) for name, system in crew.systems.items()]
    factions = [
        Row([Text(each.name), flush_right(_status(each.status), STRONG)], (FILL, 70))
        for each in crew.factions
    ]
    fittings = Columns(
        [
            listing("Modules", map(Text, crew.modules)),
            listing("Upgrades", map(Text, crew.upgrades)),
        ],
        gap=GAP,
    )
    left = [abilities("Crew abilities", crew.abilities), fittings, _roster(context, crew)]
    right = [
        _heat(crew, maxima),
        listing("Factions", factions, note="−3 is war"),
        clocks_section(crew.clocks),
        context.notes(crew),
    ]
    state = "At war" if crew.at_war else "In downtime" if crew.in_downtime else "Ship sheet"
    return Stack(
        [
            Stack([title(crew.name, SCUM_AND_VILLAINY.title, state), _identity(crew)], 4),
            Row(systems, gap=20),
            _stores(crew, maxima),
            Columns([Stack(left, GAP), Stack(right, GAP)]),
        ],
        GAP + 2,
    )


def blank_sheet(context: Context) -> Block:
    return ship_sheet(context, Crew(name=""))


def _identity(crew: Crew) -> Block:
    values = {"Ship": crew.ship, "Now in": crew.location, "Upkeep": f"{crew.upkeep} cred"}
    return fields(values, blank=not crew.name)


def _system(name: str, system: ShipSystem, known: bool) -> Block:
    rating = _rating(system.rating, system.maximum)
    damage = boxes(system.damage, max(system.maximum, system.damage))
    working = f"works at {max(0, system.rating - system.damage)}" if known and system.damage else ""
    return section(
        name,
        inset(labelled("Quality", rating, NAME_WIDTH), labelled("Damage", damage, NAME_WIDTH)),
        note=working,
    )


def _rating(rating: int, maximum: int) -> Block:
    return dots(rating, min(_MOST_DOTS + 1, max(rating, maximum)), BOX)


def _stores(crew: Crew, maxima: Maxima) -> Block:
    quality = labelled("Quality", _rating(crew.quality, maxima.crew_quality), NAME_WIDTH)
    gambits = tally("Left", crew.gambits, max(crew.gambits, crew.gambits_a_job + 4))
    money = (tally("Cred", crew.cred, maxima.hold(crew)), tally("Debt", crew.debt, maxima.debt))
    return Row(
        [
            section("Crew", inset(quality, tally("XP", crew.xp, maxima.crew_xp))),
            section("Hold", inset(*money)),
            section(
                "Gambits", inset(gambits), note=f"{crew.gambits_a_job} a job" if crew.name else ""
            ),
        ],
        gap=20,
    )


def _heat(crew: Crew, maxima: Maxima) -> Block:
    def row(system: StarSystem) -> list[Block | None]:
        here = bool(system.name) and same_name(system.name, crew.location)
        name = Stack([Text(system.name, STRONG), Text("the crew is here" if here else "", ASIDE)])
        heat = labelled("Heat", boxes(system.heat, maxima.heat, 17), 46, ASIDE)
        wanted = labelled("Wanted", boxes(system.wanted, maxima.wanted, 17), 46, ASIDE)
        return [
            name,
            Padded(Stack([heat, wanted]), above=3),
            clock(system.wanted_clock, maxima.wanted_clock, 44),
        ]

    spare = [StarSystem("")] * max(1, _STAR_SYSTEMS - len(crew.star_systems))
    rows = map(row, (*crew.star_systems, *spare))
    return table("Heat and wanted", {"Star system": FILL, "": 190, "Lay low": 48}, rows, stretch=0)


def _roster(context: Context, crew: Crew) -> Block:
    members = context.campaign.members(crew.id, Sheet) if crew.id else []
    rows = [
        [Text(each.name, STRONG), Text(each.playbook), Text(SCUM_AND_VILLAINY.health(each).words)]
        for each in members
    ]
    return table("Aboard", {"Name": 1.5 * FILL, "Playbook": FILL, "State": FILL}, rows)


def _status(status: int) -> str:
    return f"{status:+}".replace("-", "−") + (" war" if status == WAR else "") if status else "0"
