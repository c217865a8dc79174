"""The order of an encounter: its slots, and who may take the next."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Adjustments, Check, build_check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.injuries.critical_table import SLOWED_DOWN, suffers
from models.rules.star_wars.modifiers import Occasion
from models.rules.star_wars.remedies import incapacity_limits
from models.rules.star_wars.sheet import Kind, Sheet
from models.rules.star_wars.state import Combatant, Encounter, Side, Slot

INITIATIVE_SKILLS = ("Vigilance", "Cool")

Sheets = Mapping[str, Sheet]
"""Those of an encounter's combatants, by id."""


def usual_side(sheet: Sheet) -> Side:
    return Side.PC if sheet.kind is Kind.PC else Side.NPC


def initiative_check(sheet: Sheet, skill: str, adjustments: Adjustments = Adjustments()) -> Check:
    """A Simple check: Cool for those who were ready, Vigilance for the rest."""
    if skill not in INITIATIVE_SKILLS:
        raise Refusal(f"Initiative is rolled with Vigilance or Cool, not {skill}.")
    return build_check(sheet, skill, occasions=(Occasion.INITIATIVE,), adjustments=adjustments)


def slot_of(encounter: Encounter, who: str) -> Slot | None:
    """The slot that they rolled."""
    return next((slot for slot in encounter.slots if slot.roller_id == who), None)


def unrolled(encounter: Encounter, sheets: Sheets) -> list[str]:
    """The ids of those who could take a turn, but have brought no slot."""
    able = (who for who, sheet in sheets.items() if not stats.is_incapacitated(sheet))
    rolled = {slot.roller_id for slot in encounter.slots}
    return [who for who in able if who not in rolled]


def with_combatants(encounter: Encounter, changed: Iterable[Combatant]) -> Encounter:
    """Adds them, or replaces what the encounter knows of them. A slot follows its roller's side."""
    combatants = {each.id: each for each in (*encounter.combatants, *changed)}
    slots = (
        replace(slot, side=roller.side) if (roller := combatants.get(slot.roller_id)) else slot
        for slot in encounter.slots
    )
    return replace(
        encounter, combatants=tuple(combatants.values()), slots=tuple(sorted(slots, key=rank))
    )


def slot_for(combatant: Combatant, roll: Symbols) -> Slot:
    return Slot(combatant.id, combatant.side, max(0, roll.net_success), max(0, roll.net_advantage))


def with_initiative(encounter: Encounter, rolls: Iterable[tuple[Combatant, Symbols]]) -> Encounter:
    """A newcomer whose place in the order has gone by waits for the next round."""
    slots = {slot.roller_id: slot for slot in encounter.slots}
    reached = max((rank(slot) for slot in encounter.slots if slot.taker_id), default=None)
    late = []
    for combatant, roll in rolls:
        slot = slot_for(combatant, roll)
        if old := slots.pop(combatant.id, None):
            slot = replace(slot, spent=old.spent, taker_id=old.taker_id)
        elif reached and rank(slot) < reached:
            slot = replace(slot, spent=True)
            late.append(replace(combatant, has_acted=True))
        slots[combatant.id] = slot
    return with_combatants(replace(encounter, slots=tuple(slots.values())), late)


def among(encounter: Encounter, present: Sheets) -> Encounter:
    """Without those who have left. Once a round is under way, their slots stay until it ends."""
    under_way = any(slot.spent for slot in encounter.slots)
    return replace(
        encounter,
        combatants=tuple(each for each in encounter.combatants if each.id in present),
        slots=tuple(slot for slot in encounter.slots if under_way or slot.roller_id in present),
        turn=encounter.turn if encounter.turn and encounter.turn.who in present else None,
    )


def waiting(encounter: Encounter, sheets: Sheets, side: Side) -> list[Sheet]:
    """Those of a side who can still take a turn in this round."""
    ids = (each.id for each in encounter.combatants if each.side is side and not each.has_acted)
    return [sheets[who] for who in ids if not stats.is_incapacitated(sheets[who])]


def next_slot(encounter: Encounter, sheets: Sheets) -> Slot | None:
    """A slot is passed over when its side has nobody left to take it."""
    sides = [side for side in Side if waiting(encounter, sheets, side)]
    return next((slot for slot in encounter.slots if not slot.spent and slot.side in sides), None)


def next_up(encounter: Encounter, sheets: Sheets) -> Sheet | None:
    """Who takes the next slot unless the table says otherwise: the best initiative waiting."""
    if not (slot := next_slot(encounter, sheets)):
        return None
    places = {each.roller_id: place for place, each in enumerate(encounter.slots)}
    return min(
        waiting(encounter, sheets, slot.side),
        key=lambda sheet: (suffers(sheet, SLOWED_DOWN), places.get(sheet.id, len(places))),
    )


def turn_limits(encounter: Encounter, sheets: Sheets, combatant: Combatant) -> list[Limit]:
    sheet, slot = sheets[combatant.id], next_slot(encounter, sheets)
    if limits := incapacity_limits(sheet):
        return limits
    if combatant.has_acted:
        acted = f"{stats.does(sheet, 'has had')} their turn."
        return [Limit(acted, "This lifts with the next round.")]
    if not slot or slot.side is not combatant.side:
        wrong = f"The next slot is for the {slot.side}s." if slot else "No slot is left."
        return [Limit(wrong, f"This lifts with the next {combatant.side} slot.")]
    allies = waiting(encounter, sheets, combatant.side)
    if suffers(sheet, SLOWED_DOWN) and not all(suffers(ally, SLOWED_DOWN) for ally in allies):
        slowed = f"{sheet.name} is {SLOWED_DOWN}."
        return [Limit(slowed, "This lifts when their allies have acted.")]
    return []


def claim_slot(encounter: Encounter, combatant: Combatant) -> Encounter:
    """They take their side's first open slot."""
    mine = (slot for slot in encounter.slots if slot.side is combatant.side and not slot.spent)
    taken = next(mine, None)
    slots = tuple(
        replace(slot, spent=True, taker_id=combatant.id) if slot is taken else slot
        for slot in encounter.slots
    )
    return with_combatants(replace(encounter, slots=slots), [replace(combatant, has_acted=True)])


def new_round(encounter: Encounter) -> Encounter:
    present = {each.id for each in encounter.combatants}
    slots = (slot for slot in encounter.slots if slot.roller_id in present)
    return replace(
        encounter,
        round=encounter.round + 1,
        combatants=tuple(replace(each, has_acted=False) for each in encounter.combatants),
        slots=tuple(replace(slot, spent=False, taker_id="") for slot in slots),
        turn=None,
    )


def rank(slot: Slot) -> tuple[int, int, bool]:
    """Successes, then Advantage. The PCs win a tie."""
    return -slot.success, -slot.advantage, slot.side is Side.NPC
