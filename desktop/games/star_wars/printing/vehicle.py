"""A vehicle on paper: its sheet, its lines in the party overview, and its card."""

from collections import Counter

from desktop.games.star_wars.printing import dice
from desktop.games.star_wars.printing.health import brief_track, large_track
from desktop.games.star_wars.vehicles import looks
from desktop.kit.painting.tracks import Track
from desktop.kit.paper.blocks import GAP, Block, Either, Stack
from desktop.kit.paper.columns import FILL, Pair, Row
from desktop.kit.paper.context import Context, VehiclePages, overview_head, title
from desktop.kit.paper.parts import PencilLines, fields, figure, inset, listing, section, table
from desktop.kit.paper.text import ASIDE, FINE, SMALL, STRONG, Text, entry, prose
from models.rules.star_wars import stats
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.dice import Pool, difficulty_name
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.vehicle import Station, Vehicle, VehicleWeapon
from models.rules.star_wars.vehicles import figures, flying
from models.rules.star_wars.vehicles.criticals import describe_effect, name_critical
from models.rules.star_wars.vehicles.possession import health
from models.rules.words import counted, dotted
from models.services.star_wars.vehicles import crew_of

_SPARE_BOXES = 6
_TRACKS = ("Hull", "System")
_SHORT = {
    "Silhouette": "Sil.",
    "Handling": "Hand.",
    "Fore def.": "Fore",
    "Port def.": "Port",
    "Starboard def.": "Stbd",
    "Aft def.": "Aft",
}


def sheet(context: Context, vehicle: Vehicle) -> Block:
    attachments = (
        entry(each.name, dotted(_hard_points(each.hard_points), each.note), SMALL)
        for each in vehicle.attachments
    )
    cargo = (entry(_counted(each.name, each.stock), each.note, SMALL) for each in vehicle.cargo)
    return Stack(
        [
            Stack(
                [
                    title(vehicle.name, "Vehicle", health(vehicle).words),
                    _identity(context, vehicle),
                ],
                4,
            ),
            Row([figure(*each) for each in _figures(vehicle).items()], gap=6),
            _tracks(vehicle),
            _crew(context, vehicle),
            _criticals(vehicle),
            _weapons(vehicle),
            Pair(listing("Attachments", attachments), listing("Cargo", cargo)),
            _particulars(vehicle),
            context.notes(vehicle),
        ],
        GAP,
    )


def overview(context: Context, vehicle: Vehicle) -> Block:
    handling = looks.figure(vehicle, vehicle.handling, figures.handling, "+")
    facts = (
        dotted(looks.describe_speed(vehicle), f"Handling {handling}"),
        f"Defense {flying.describe_defense(vehicle)}",
    )
    cells: list[Block] = [
        Stack([figure("Armor", looks.figure(vehicle, vehicle.armor, figures.armor), small=True)]),
        _brief_tracks(vehicle, 17),
        Stack([Text(each, SMALL) for each in facts]),
        Text(looks.describe_crew(context.campaign, vehicle), SMALL),
    ]
    return Stack(
        [
            overview_head(vehicle),
            Row(cells, (46, FILL, 200, 256), gap=12),
            _brief_criticals(vehicle),
        ],
        3,
    )


def card(context: Context, vehicle: Vehicle) -> Block:
    values = {_SHORT.get(name, name): value for name, value in _figures(vehicle).items()}
    crew = looks.describe_crew(context.campaign, vehicle)
    told = [entry(_counted(w.name, w.count), _weapon_facts(w), SMALL) for w in vehicle.weapons]
    numbers = Counter[str]()
    for weapon in vehicle.weapons:
        numbers[weapon.name] += weapon.count
    names = ", ".join(_counted(name, number) for name, number in numbers.items())
    return Stack(
        [
            context.card_head(vehicle),
            Row([figure(name, value, small=True) for name, value in values.items()], gap=4),
            _brief_tracks(vehicle, 18),
            _brief_criticals(vehicle),
            entry("Crew", crew, SMALL) if crew else None,
            Either(Stack(told, 1), entry("Weapons", names, SMALL)),
            context.card_notes(vehicle),
            PencilLines(least=0),
        ],
        4,
    )


def _figures(vehicle: Vehicle) -> dict[str, str]:
    """As they are in force."""
    return {
        "Silhouette": looks.figure(vehicle, vehicle.silhouette, figures.silhouette),
        "Speed": looks.figure(vehicle, vehicle.speed, figures.top_speed),
        "Handling": looks.figure(vehicle, vehicle.handling, figures.handling, "+"),
        "Armor": looks.figure(vehicle, vehicle.armor, figures.armor),
        **{
            f"{zone.label.capitalize()} def.": str(n)
            for zone, n in figures.defense(vehicle).items()
        },
    }


def _identity(context: Context, vehicle: Vehicle) -> Block:
    parties = {party.id: party.name for party in context.campaign.parties()}
    values = {
        "Model": vehicle.model,
        "Category": dotted(
            vehicle.category, f"squadron of {vehicle.count}" if vehicle.count > 1 else ""
        ),
        "Party": parties.get(vehicle.party_id or "", ""),
    }
    return fields(values)


def _tracks(vehicle: Vehicle) -> Block:
    def gauge(name: str, marked: Track | None) -> Block:
        words = f"{marked.value} / {marked.threshold}" if marked else f"/ {looks.UNKNOWN}"
        return large_track(name, words, marked and marked._replace(spare=_SPARE_BOXES))

    return section(
        "Hull trauma and system strain",
        inset(*map(gauge, _TRACKS, looks.tracks(vehicle)), gap=6),
        note="past the threshold: disabled, or shut down",
    )


def _brief_tracks(vehicle: Vehicle, pitch: float) -> Block:
    def line(name: str, marked: Track | None) -> Block:
        if not marked:
            return Text(f"{name} threshold unknown", ASIDE)
        return brief_track(name, marked, pitch)

    return Stack(list(map(line, _TRACKS, looks.tracks(vehicle))))


def _crew(context: Context, vehicle: Vehicle) -> Block:
    def seat(station: Station, member: Sheet) -> Block:
        skill, added = (
            {Station.GUNNER: "Gunnery", Station.ENGINEER: "Mechanics"}.get(station),
            Pool(),
        )
        if skill is None and vehicle.handling is not None:
            handling = figures.handling(vehicle)
            added = Pool(boost=max(0, handling), setback=max(0, -handling))
        pool = stats.skill_dice(member, skill or flying.piloting_skill(vehicle)) + added
        return Row([Text(member.name), dice.pool(pool)], (FILL, 96))

    notes = {
        Station.PILOT: "with handling",
        Station.GUNNER: "Gunnery",
        Station.ENGINEER: "Mechanics",
    }
    seated = {station: crew_of(context.campaign, vehicle, station) for station in Station}
    return Row(
        [
            listing(station.label, [seat(station, s) for s in crew], note=notes[station], stretch=0)
            for station, crew in seated.items()
        ],
        gap=16,
    )


def _criticals(vehicle: Vehicle) -> Block:
    rows: list[list[Block | None]] = [
        [
            Text(name_critical(each), STRONG),
            dice.pool(Pool(difficulty=each.severity)),
            Text(describe_effect(each), FINE),
        ]
        for each in vehicle.criticals
    ]
    added = STEP * len(vehicle.criticals)
    criticals = table(
        "Critical hits",
        {"Critical": FILL, "Severity": 66, "Effect": 2 * FILL},
        rows,
        note=f"+{added} on the next roll" if added else f"each adds {STEP} to the next roll",
    )
    return Stack([criticals, _passing(vehicle)], 4)


def _brief_criticals(vehicle: Vehicle) -> Block:
    lines = (
        entry(
            name_critical(each),
            dotted(difficulty_name(each.severity), describe_effect(each)),
            SMALL,
        )
        for each in vehicle.criticals
    )
    return Stack([*lines, _passing(vehicle)])


def _passing(vehicle: Vehicle) -> Block | None:
    due = len(vehicle.criticals_due)
    words = dotted(
        f"{counted(due, 'critical')} not yet rolled" if due else "",
        "Jury-rigged: no weapons until it is docked" if vehicle.jury_rigged else "",
        looks.describe_passing(vehicle),
    )
    return Text(words, SMALL) if words else None


def _weapons(vehicle: Vehicle) -> Block:
    rows: list[list[Block | None]] = [
        [
            Stack([Text(_counted(each.name, each.count), STRONG), _fine(each.mount)]),
            Text(looks.describe_arcs(each), FINE),
            Text(looks.describe_damage(each), FINE if each.personal_scale else STRONG),
            Text(str(each.critical or "–")),
            Text(each.range, FINE),
            prose(dotted(write_qualities(each.qualities), each.note), FINE),
        ]
        for each in vehicle.weapons
    ]
    columns = {
        "Weapon": FILL,
        "Arcs": 130,
        "Damage": 72,
        "Crit": 30,
        "Range": 60,
        "Qualities": FILL,
    }
    return table("Weapons", columns, rows)


def _particulars(vehicle: Vehicle) -> Block | None:
    price = None if vehicle.price is None else f"{vehicle.price:,}"
    facts = figures.particulars(vehicle) | {"Massive": vehicle.massive or None, "Price": price}
    told = [entry(name, str(fact), SMALL) for name, fact in facts.items() if fact not in ("", None)]
    columns = [Stack(told[first::3]) for first in range(3)]
    return section("Particulars", inset(Row(columns, gap=16))) if told else None


def _weapon_facts(weapon: VehicleWeapon) -> str:
    return dotted(
        looks.describe_arcs(weapon),
        f"damage {looks.describe_damage(weapon)}",
        f"crit {weapon.critical}" if weapon.critical else "",
        weapon.range,
        write_qualities(weapon.qualities),
    )


def _hard_points(points: int | None) -> str:
    return counted(points, "hard point") if points else ""


def _counted(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ×{number}"


def _fine(words: str) -> Block | None:
    return Text(words, FINE._replace(muted=True)) if words else None


VEHICLE_PAGES = VehiclePages(sheet=sheet, overview=overview, card=card)
