"""Characters who try the layouts."""

from msgspec import inspect

from models.rules.records import ProgressClock
from models.rules.scum_and_villainy import crew as ships
from models.rules.scum_and_villainy import sheet as scum
from models.rules.star_wars import sheet as wars
from models.rules.values import MAX_COUNT, MAX_RATING
from models.services import roster

LONG_NAME = "Her Serene Highness " + " ".join(f"Name{n}x" for n in range(30))
NOTES = "\n\n".join(" ".join(f"note{p}w{w}x" for w in range(90)) for p in range(14))
_CLOCKS = tuple(ProgressClock(f"Clock{n}x of a long and winding plot", n + 1, n) for n in range(9))


_NOT_WORDS = {
    "id",
    "party_id",
    "portrait",
    "origin",
    "import_bases",
    "attendant",
    "attempts",
    "characteristic",
}


def made_up(kind, text, number, length, choose):
    """A record with every field set, by the functions for each sort of value."""

    def make(sort):
        match sort:
            case inspect.StrType():
                return text()
            case inspect.IntType():
                return number(sort.ge, sort.le or 23)
            case inspect.VarTupleType():
                return tuple(make(sort.item_type) for _ in range(length()))
            case inspect.TupleType():
                return tuple(map(make, sort.item_types))
            case inspect.UnionType():
                return make(choose(sort.types))
            case inspect.EnumType():
                return choose(list(sort.cls))
            case inspect.BoolType():
                return choose([False, True])
            case inspect.FloatType():
                return 0.0
            case inspect.StructType():
                fields = (
                    each for each in sort.fields if each.required or each.name not in _NOT_WORDS
                )
                return sort.cls(**{each.name: make(each.type) for each in fields})
        return None

    return make(kind if isinstance(kind, inspect.Type) else inspect.type_info(kind))


def names(stem, count):
    return [f"{stem}{number}x" for number in range(count)]


def extreme_hero(campaign):
    sheet = wars.Sheet(
        name=LONG_NAME,
        species="Unbroken" * 12,
        notes=NOTES,
        private_notes="Secret0x",
        clocks=_CLOCKS,
        characteristics=wars.Characteristics(MAX_RATING, 7, 6, 5, 0, 1),
        skills=tuple(wars.Skill(name, n) for n, name in enumerate(names("Skill", 12))),
        talents=tuple(
            wars.Talent(n, 2, "Helps in a tight spot. " * 3) for n in names("Talent", 60)
        ),
        gear=tuple(wars.Gear(name, n) for n, name in enumerate(names("Item", 100))),
        weapons=tuple(
            wars.Weapon(name, "Melee", MAX_COUNT, False, 3, "Engaged", (wars.Quality("Pierce", 2),))
            for name in names("Weapon", 15)
        ),
        criticals=tuple(wars.Critical(name, 5) for name in names("Critical", 12)),
        wound_threshold=60,
        wounds=75,
        strain_threshold=MAX_COUNT,
        strain=4000,
        soak=MAX_COUNT,
        credits=-MAX_COUNT,
    )
    return roster.add_character(campaign, sheet)


def extreme_scoundrel(campaign):
    abilities = tuple(scum.Ability(n, "Helps in a tight spot. " * 3) for n in names("Talent", 60))
    crew = ships.Crew(
        name=LONG_NAME,
        notes=NOTES,
        clocks=_CLOCKS,
        abilities=abilities,
        cred=MAX_COUNT,
        hull=ships.ShipSystem(MAX_RATING, MAX_RATING, MAX_RATING),
        modules=tuple(names("Module", 40)),
        factions=tuple(ships.Faction(name, -3) for name in names("Faction", 40)),
        star_systems=tuple(ships.StarSystem(name, 30, 9, 3) for name in names("Star", 12)),
    )
    sheet = scum.Sheet(
        name=LONG_NAME,
        look="Unbroken" * 30,
        notes=NOTES,
        private_notes="Secret0x",
        clocks=_CLOCKS,
        actions=scum.Actions(doctor=MAX_RATING, hack=5),
        abilities=abilities,
        items=tuple(scum.Item(name, 1, True) for name in names("Item", 100)),
        harm=(scum.Injury(2, "A wound that takes a very long time to describe. " * 6),),
        healing=scum.HealingClock(40, MAX_RATING),
        stress=50,
        stress_boxes=MAX_RATING,
        traumas=tuple(names("Trauma", 9)),
        stash=MAX_COUNT,
    )
    return roster.add_character(campaign, sheet, roster.add_party(campaign, crew).id)
