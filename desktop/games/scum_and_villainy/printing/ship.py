"""The ship sheet."""

from collections.abc import Sequence

from msgspec.structs import replace

from desktop.games.scum_and_villainy.printing.reminders import triggers
from desktop.games.scum_and_villainy.printing.sheet import NAME_WIDTH, abilities, tally
from desktop.kit.paper.blocks import GAP, Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Columns, Row
from desktop.kit.paper.context import Context, title
from desktop.kit.paper.gauges import BOX, boxes, clock, clocks_section, dots, labelled, ticked
from desktop.kit.paper.parts import PencilLines, fields, inset, listing, section, table
from desktop.kit.paper.text import ASIDE, FINE, SMALL, STRONG, Text, entry, flush_right
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.character.triggers import crew_xp_triggers
from models.rules.scum_and_villainy.crew import Crew, Maxima, StarSystem, State
from models.rules.scum_and_villainy.game import SCUM_AND_VILLAINY
from models.rules.scum_and_villainy.job.jobs import starting_gambits
from models.rules.scum_and_villainy.sheet import Sheet, Standing
from models.rules.scum_and_villainy.ship.fittings import boxes_marked, modules_in
from models.rules.scum_and_villainy.ship.standing import name_status
from models.rules.scum_and_villainy.ship.starting import take_ship
from models.rules.words import dotted, same_name
from models.services.scum_and_villainy.crew import whole_crew

_STAR_SYSTEMS = 4
_MOST_DOTS = 5


def ship_sheet(context: Context, crew: Crew, choices: Sequence[str] = ()) -> Block:
    """`choices` are abilities to tick, for a sheet that is yet to be filled in."""
    maxima = context.campaign.state(State).maxima
    factions = [
        Row([Text(each.name), flush_right(name_status(each.status), STRONG)], (FILL, 70))
        for each in crew.factions
    ]
    contacts = [
        entry(each.name, "" if each.standing is Standing.FRIEND else each.standing)
        for each in crew.contacts
    ]
    xp = inset(*triggers(crew_xp_triggers(crew.ship, crew.reputation)), gap=1)
    left = [
        abilities(context, "Crew abilities", crew.abilities, choices),
        Columns([_modules(crew, ships.AUXILIARY), _upgrades(crew)], gap=GAP),
        section("Crew xp", xp, note="1 each, 2 if repeated"),
        _roster(context, crew),
    ]
    right = [
        _job(crew),
        _heat(crew, maxima),
        Columns(
            [listing("Factions", factions, note="−3 is war"), listing("Contacts", contacts)],
            gap=GAP,
        ),
        clocks_section((*crew.obstacles, *crew.clocks)),
        context.notes(crew),
    ]
    state = "At war" if crew.at_war else "In downtime" if crew.in_downtime else "Ship sheet"
    return Stack(
        [
            Stack([title(crew.name, SCUM_AND_VILLAINY.title, state), _identity(crew)], 4),
            Row([_system(crew, name) for name in crew.systems], gap=20),
            _stores(context, crew, maxima),
            Columns([Stack(left, GAP), Stack(right, GAP)]),
        ],
        GAP + 2,
    )


def blank_sheet(context: Context) -> Block:
    return ship_sheet(context, Crew(name=""))


def starting_sheet(ship: ships.Ship, context: Context) -> Block:
    """Blank, but for what the ship decides."""
    crew = replace(take_ship(Crew(name=""), ship).value, gambits=0)
    return ship_sheet(context, crew, ship.abilities)


def _identity(crew: Crew) -> Block:
    values = {
        "Ship's name": crew.ship_name,
        "Ship": crew.ship,
        "Reputation": crew.reputation,
        "Now in": crew.location,
        "Upkeep": f"{crew.upkeep} cred" if crew.name else "",
    }
    return fields(values)


def _job(crew: Crew) -> Block | None:
    lines = [entry("In effect", ", ".join(crew.in_effect), SMALL)] if crew.in_effect else []
    if job := crew.job:
        lines.insert(0, entry(job.name, dotted(str(job.plan or ""), job.detail), SMALL))
    return section("The job", inset(*lines)) if lines else None


def _system(crew: Crew, name: str) -> Block:
    system = crew.systems[name]
    rating = labelled("Quality", _rating(system.rating, system.maximum), NAME_WIDTH)
    damage = labelled(
        "Damage", boxes(system.damage, max(system.maximum, system.damage)), NAME_WIDTH
    )
    working = "dead" if system.dead else f"works at {system.working}"
    changed = system.dead or system.working != system.rating
    return section(
        name,
        inset(rating, damage),
        inset(*_module_lines(crew, name), gap=0),
        note=working if changed else "",
    )


def _modules(crew: Crew, system: str) -> Block:
    return section(system, inset(*_module_lines(crew, system), gap=0))


def _module_lines(crew: Crew, system: str) -> list[Block]:
    """Those that are fitted, and then the rest to tick."""
    others = (name for name in ships.MODULES_BY_SYSTEM[system] if not crew.has(name))
    fitted = (ticked(name, True, FINE) for name in modules_in(crew, system))
    return [*fitted, *(ticked(name, False, FINE) for name in others)]


def _upgrades(crew: Crew) -> Block:
    def line(name: str) -> Block:
        marks = Padded(boxes(boxes_marked(crew, name), ships.boxes_for(name), 14), above=2)
        return Row([marks, Text(name, FINE)], (44, FILL), gap=4)

    own = ship.upgrades if (ship := ships.ship_named(crew.ship)) else ()
    names = dict.fromkeys((*own, *crew.upgrades, *(each.name for each in crew.unfinished_upgrades)))
    return section(
        "Upgrades", inset(*map(line, names), gap=1), PencilLines(least=0 if names else 1)
    )


def _rating(rating: int, maximum: int) -> Block:
    return dots(rating, min(_MOST_DOTS + 1, max(rating, maximum)), BOX)


def _stores(context: Context, crew: Crew, maxima: Maxima) -> Block:
    quality = labelled("Quality", _rating(crew.quality, maxima.crew_quality), NAME_WIDTH)
    a_job = starting_gambits(whole_crew(context.campaign, crew), crew)
    gambits = tally("Left", crew.gambits, max(crew.gambits, a_job + 4))
    debt_clock = tally("Debt clock", crew.debt_clock, maxima.debt_clock)
    money = (tally("Cred", crew.cred, maxima.hold(crew)), tally("Debt", crew.debt, maxima.debt))
    return Row(
        [
            section("Crew", inset(quality, tally("XP", crew.xp, maxima.crew_xp))),
            section("Hold", inset(*money, debt_clock)),
            section(
                "Gambits", inset(gambits), note=f"{a_job} a job" if crew.name or crew.ship else ""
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
