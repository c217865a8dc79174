"""What each game brings to the formats that both games share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from models.exchange._actor import Actor
from models.exchange._columns import Column
from models.exchange.drafts import Draft, FurtherRecords
from models.exchange.scum_and_villainy import foundry as scum_actors
from models.exchange.scum_and_villainy import preview as scum_preview
from models.exchange.scum_and_villainy import roster as scum_roster
from models.exchange.star_wars import foundry as star_wars_actors
from models.exchange.star_wars import preview as star_wars_preview
from models.exchange.star_wars import roster as star_wars_roster
from models.rules import scum_and_villainy, star_wars
from models.rules.scum_and_villainy.crew import SHIP_SYSTEMS


@dataclass(frozen=True)
class Exchange:
    columns: Sequence[Column]
    """Of a roster, in the order in which they are written and applied."""
    vital_columns: Sequence[str]
    """Headings without which a new character has numbers that the file did not give."""
    reads_actor: Callable[[Actor], bool]
    """Whether one of Foundry's actors is this game's."""
    read_actor: Callable[[Actor], Draft | FurtherRecords]
    key_numbers: Callable[[Any], str]
    """Of a sheet, a party or a possession, for the preview."""
    doubts: Callable[[Any], list[str]]
    """What the GM should look at on a sheet that is about to arrive."""
    traits: tuple[str, ...]
    """Fields in which two characters of one name differ, if they are not the same character."""
    build: tuple[str, ...]
    """Fields, or dotted paths, in which the file wins a clash. In all others the table wins."""
    belongings: tuple[str, ...]
    """Lists in which having an entry is play, while the entry's figures are build."""
    details: tuple[str, ...]
    """Fields of a list's entries that the GM fills in, and that a file's blank must not erase."""
    guesses: Mapping[str, str]
    """Fields that are inferred from another. The GM's correction holds until that one changes."""


EXCHANGES = {
    scum_and_villainy.KEY: Exchange(
        columns=scum_roster.COLUMNS,
        vital_columns=(),
        reads_actor=scum_actors.reads,
        read_actor=scum_actors.read_actor,
        key_numbers=scum_preview.key_numbers,
        doubts=scum_preview.doubts,
        traits=("playbook", "heritage"),
        build=(
            *("alias", "look", "playbook", "heritage", "background", "vice", "purveyor"),
            *("actions", "abilities", "friends", "healing.size", "stress_boxes", "trauma_boxes"),
            *("ship", "quality", "modules", "upgrades", "gambits_a_job"),
            *("ship_name", "reputation", "contacts", "unfinished_upgrades"),
            *(f"{each}.{part}" for each in SHIP_SYSTEMS for part in ("rating", "maximum")),
        ),
        belongings=("items",),
        details=("note", "patched", "standing"),
        guesses={},
    ),
    star_wars.KEY: Exchange(
        columns=star_wars_roster.COLUMNS,
        vital_columns=star_wars_roster.VITAL_COLUMNS,
        reads_actor=star_wars_actors.reads,
        read_actor=star_wars_actors.read_actor,
        key_numbers=star_wars_preview.key_numbers,
        doubts=star_wars_preview.doubts,
        traits=("species", "career"),
        build=(
            *("kind", "droid", "count", "species", "career", "specializations", "tags"),
            *("characteristics", "skills", "talents", "force_rating"),
            *("wound_threshold", "strain_threshold", "soak", "melee_defense", "ranged_defense"),
            *("species_key", "species_options", "species_abilities", "career_key", "silhouette"),
            *("trees", "powers", "motivations"),
            *("model", "category", "key", "starship", "speed", "handling", "massive"),
            *("hull_threshold", "defense", "hyperdrive", "sensors", "complement", "passengers"),
            *("capacity", "consumables", "hard_points", "price"),
        ),
        belongings=("weapons", "armor", "gear", "attachments", "cargo"),
        details=(
            *("note", "modifiers", "characteristic", "soak", "defense"),
            *("skill", "damage", "adds_brawn", "critical", "range", "qualities"),
            *("active", "detail", "attempts"),
            *("key", "description", "page", "counts_as", "activation", "upgrades", "bought"),
            *("encumbrance", "price", "hard_points", "capacity", "attachments", "mods", "damaged"),
            *("arcs", "mount", "personal_scale", "bonuses", "counted"),
        ),
        guesses={"droid": "species"},
    ),
}
