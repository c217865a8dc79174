"""Every stored field is classed: as the players', or as the GM's.

A class with a `shown` list names the players' fields itself, and the rest are named below. The
fields of any other value that a shown field can hold are named in open_fields.txt.
"""

from pathlib import Path

from msgspec import inspect

from models.rules.kinds import KINDS

RECORDS = [each for classes in KINDS.values() for each in classes]
OPEN_FIELDS = Path(__file__).with_name("open_fields.txt")
FOR_THE_GM = {
    "records.Chronicle": {"notes"},
    "hand_outs.HandOut": {"subject_id", "number", "time", "facts", "left_off"},
    "scum_and_villainy.crew.Crew": {"import_bases"},
    "scum_and_villainy.sheet.Sheet": {"private_notes", "import_bases"},
    "scum_and_villainy.sector.FactionSheet": {"goal", "notes"},
    "scum_and_villainy.sector.Npc": {"name", "role", "faction", "notes"},
    "star_wars.catalogue_entries.OwnEntry": {"entry"},
    "star_wars.prepared.PreparedEncounter": {"name", "position", "notes", "squads", "flights"},
    "star_wars.sheet.Sheet": {"private_notes", "import_bases"},
    "star_wars.state.Group": {"import_bases"},
    "star_wars.state.State": {"own_spends"},
    "star_wars.vehicle.Vehicle": {"private_notes", "import_bases"},
}


def path_of(kind):
    return f"{kind.__module__.removeprefix('models.rules.')}.{kind.__name__}"


def hidden_fields(kind):
    return FOR_THE_GM.get(path_of(kind), set())


def within_sight():
    """The records' classes, and those of all that their shown fields hold, at any depth."""
    found, waiting = {}, list(map(inspect.type_info, RECORDS))
    while waiting:
        match sort := waiting.pop():
            case inspect.StructType() if path_of(sort.cls) not in found:
                found[path_of(sort.cls)] = sort.cls
                waiting += [f.type for f in sort.fields if f.name not in hidden_fields(sort.cls)]
            case inspect.VarTupleType():
                waiting.append(sort.item_type)
            case inspect.TupleType():
                waiting += sort.item_types
            case inspect.UnionType():
                waiting += sort.types
    return dict(sorted(found.items()))


def open_fields():
    lines = (line.split() for line in OPEN_FIELDS.read_text(encoding="utf-8").splitlines())
    return {path: set(names) for path, *names in lines}
