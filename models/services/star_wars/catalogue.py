"""The catalogue that a campaign can use: looking up, filling blanks, and the GM's own entries."""

from collections.abc import Collection, Sequence
from uuid import uuid4

from msgspec.structs import replace

from models.rules.refusal import Refusal
from models.rules.star_wars.catalogue import Catalogue, key_for
from models.rules.star_wars.catalogue_craft import filled_vehicle
from models.rules.star_wars.catalogue_entries import (
    AnyEntry,
    DataSet,
    OwnEntry,
    Section,
    Standing,
    WeaponEntry,
)
from models.rules.star_wars.character import corrections, filling
from models.rules.star_wars.character.attachments import without_mods
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.vehicle import Vehicle
from models.rules.words import counted, same_name
from models.services._names import name_some
from models.services.campaign import Campaign
from models.services.star_wars import catalogue_sets
from models.services.star_wars._catalogue_cache import combined


def catalogue_of(campaign: Campaign, *, with_sets: Sequence[DataSet] = ()) -> Catalogue:
    """The installed data sets, then `with_sets`, under the campaign's own entries.

    The same object is returned while none of them changes, so this is cheap to call again.
    """
    replaced = [old for each in with_sets for old in catalogue_sets.replaced_by(each)]
    kept = [each.data_set for each in catalogue_sets.installed() if each not in replaced]
    own = [each.entry for each in campaign.records(OwnEntry) if each.entry]
    return combined([*kept, *with_sets], own)


def with_blanks(campaign: Campaign) -> list[Sheet | Vehicle]:
    """The characters and vehicles that `fill_blanks` would change, as they would be."""
    if not (catalogue := catalogue_of(campaign)):
        return []
    versions: list[tuple[Sheet | Vehicle, Sheet | Vehicle]] = [
        *((each, filling.filled(each, catalogue)) for each in campaign.characters(Sheet)),
        *((each, filled_vehicle(each, catalogue)) for each in campaign.records(Vehicle)),
    ]
    return [after for before, after in versions if after != before]


def fill_blanks(campaign: Campaign) -> list[Sheet | Vehicle]:
    """Gives sheets and vehicles the names, figures and text that they lack, as one undo step.

    Nothing typed is overwritten, and stated totals stay. Returns those that changed.
    """
    with campaign.action("Fill blanks from the catalogue") as action:
        if changed := [action.put(each) for each in with_blanks(campaign)]:
            names = name_some([each.name for each in changed])
            action.log(f"The catalogue fills blanks for {names}.", bookkeeping=True)
    return changed


def give_figures(campaign: Campaign, weapon: Weapon) -> list[Sheet]:
    """Gives this weapon's figures to every unknown one of its name, and returns their owners.

    They are taken to hold the mods of its own attachments.
    If the catalogue lacks it, it becomes one of the GM's own entries, so later imports have it.
    """
    if not weapon.known:
        raise Refusal(f"Say what damage {weapon.name} does.")
    sheets = ((each, filling.with_figures(each, weapon)) for each in campaign.characters(Sheet))
    with campaign.action(f"Enter the figures of {weapon.name}") as action:
        owners = [action.put(after) for before, after in sheets if after != before]
        known = filling.entry_for(weapon, WeaponEntry, catalogue_of(campaign))
        if not (known and known.figures.known):
            figures = Weapon(weapon.name, **filling.figures_of(without_mods(weapon)))
            bare = known or WeaponEntry(name=weapon.name, key=weapon.key, figures=figures)
            _put(campaign, replace(bare, figures=figures))
        whom = f", for {counted(len(owners), 'character')}" if len(owners) > 1 else ""
        action.log(
            f"The GM enters the figures of {weapon.name}{whom}.",
            about=[each.id for each in owners],
            bookkeeping=True,
        )
    return owners


def outdated_by(campaign: Campaign, entry: AnyEntry) -> list[Sheet]:
    """The sheets whose copies differ from this entry, as `define` would leave them."""
    entry = _keyed(campaign, entry)
    earlier = catalogue_of(campaign).at(entry.section, entry.key) or entry
    sheets = campaign.characters(Sheet)
    versions = ((each, corrections.corrected(each, entry, earlier.name)) for each in sheets)
    return [after for before, after in versions if after != before]


def define(campaign: Campaign, entry: AnyEntry, *, update: Collection[str] = ()) -> AnyEntry:
    """Makes it one of the GM's own entries, in place of any of its key, and returns it.

    With no key, it takes that of its namesake, or a new one. The characters whose ids are in
    `update` take the change.
    """
    if not entry.name.strip():
        raise Refusal("An entry needs a name.")
    with campaign.action(f"Define {entry.name}") as action:
        updated = [action.put(each) for each in outdated_by(campaign, entry) if each.id in update]
        entry = _put(campaign, entry)
        whom = f", and updates {name_some([each.name for each in updated])}" if updated else ""
        action.log(
            f"The GM defines the {entry.section} {entry.name}{whom}.",
            about=[each.id for each in updated],
            bookkeeping=True,
        )
    return entry


def forget(campaign: Campaign, section: Section, key: str) -> None:
    """Removes one of the GM's own entries. Sheets keep their copies."""
    if not ((own := _own(campaign, section, key)) and own.entry):
        raise Refusal("The campaign has no such entry of its own.")
    with campaign.action(f"Remove the entry {own.entry.name}") as action:
        action.delete(own)
        action.log(f"The GM removes their own entry for {own.entry.name}.", bookkeeping=True)


def _keyed(campaign: Campaign, entry: AnyEntry) -> AnyEntry:
    if entry.key:
        return entry
    namesake = catalogue_of(campaign).find(type(entry), name=entry.name)
    return replace(entry, key=namesake.key if namesake else key_for(entry.name))


def _own(campaign: Campaign, section: Section, key: str) -> OwnEntry | None:
    for own in campaign.records(OwnEntry):
        if own.entry and own.entry.section is section and same_name(own.entry.key, key):
            return own
    return None


def _put(campaign: Campaign, entry: AnyEntry) -> AnyEntry:
    entry = replace(_keyed(campaign, entry), standing=Standing.CUSTOM)
    earlier = _own(campaign, entry.section, entry.key)
    with campaign.action(f"Define {entry.name}") as action:
        action.put(OwnEntry(id=earlier.id if earlier else uuid4().hex, entry=entry))
    return entry
