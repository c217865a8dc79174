"""Morality: how it moves after a game session, and what its extremes give and cost."""

from msgspec.structs import replace

from models.rules.star_wars.sheet import Sheet
from models.rules.values import Outcome

HIGHEST = 100
_DARK_BELOW, _PARAGON_ABOVE = 30, 70
_HARDENED_BELOW, _SERENE_ABOVE = (20, 10), (80, 90)


def is_paragon(sheet: Sheet) -> bool:
    return sheet.morality is not None and sheet.morality > _PARAGON_ABOVE


def on_dark_side(sheet: Sheet) -> bool:
    """Whoever falls below 30 stays there until they pass 70."""
    fallen = sheet.morality is not None and sheet.morality < _DARK_BELOW
    return fallen or (sheet.dark_side and not is_paragon(sheet))


def follow(before: Sheet, after: Sheet) -> dict[str, object]:
    """The fields that a change of Morality moves."""
    if before.morality == after.morality:
        return {}
    (old_wounds, old_strain), (wounds, strain) = _thresholds(before), _thresholds(after)
    return {
        "dark_side": on_dark_side(replace(after, dark_side=on_dark_side(before))),
        "wound_threshold": max(0, after.wound_threshold + wounds - old_wounds),
        "strain_threshold": max(0, after.strain_threshold + strain - old_strain),
    }


def settle_conflict(sheet: Sheet, d10: int) -> Outcome[Sheet]:
    """Morality moves by the d10 less Conflict, and Conflict clears."""
    if (was := sheet.morality) is None:
        return Outcome(sheet)
    moved = replace(sheet, morality=max(0, min(HIGHEST, was + d10 - sheet.conflict)), conflict=0)
    after = replace(moved, **follow(sheet, moved))
    how = f"stays at {was}" if was == after.morality else f"goes from {was} to {after.morality}"
    lines = [f"{sheet.name}'s Morality {how} (d10 {d10}, Conflict {sheet.conflict})."]
    if on_dark_side(after) != on_dark_side(sheet):
        turn = "falls to" if after.dark_side else "returns from"
        lines.append(f"{sheet.name} {turn} the dark side.")
    for name, old, new in (
        ("wound", sheet.wound_threshold, after.wound_threshold),
        ("strain", sheet.strain_threshold, after.strain_threshold),
    ):
        if old != new:
            lines.append(f"{sheet.name}'s {name} threshold goes from {old} to {new}.")
    return Outcome(after, tuple(lines))


def _thresholds(sheet: Sheet) -> tuple[int, int]:
    """What it adds to the wound threshold, and to the strain threshold."""
    if (morality := sheet.morality) is None:
        return 0, 0
    hardened = sum(morality < step for step in _HARDENED_BELOW)
    return hardened, sum(morality > step for step in _SERENE_ABOVE) - hardened
