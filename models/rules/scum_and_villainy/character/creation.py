"""Making a character, and what is irregular about the result."""

from models.rules.scum_and_villainy.character.playbooks import (
    GEAR,
    XENO,
    Playbook,
    own_items,
    playbook_named,
)
from models.rules.scum_and_villainy.crew import Maxima
from models.rules.scum_and_villainy.sheet import ACTIONS, Ability, Sheet
from models.rules.words import counted, listed, same_name

_STARTING_DOTS = 7  # the playbook's three and four more


def new_sheet(name: str, playbook: Playbook) -> Sheet:
    """A legal starting character, with the playbook's items and the standard gear."""
    return Sheet(
        name=name,
        playbook=playbook.name,
        actions=playbook.suggested,
        abilities=tuple(map(Ability, (playbook.starting_ability, playbook.abilities[0]))),
        items=(*own_items(playbook.name), *GEAR),
    )


def creation_warnings(sheet: Sheet, maxima: Maxima) -> list[str]:
    """Where a new character departs from the rules. None of it stops the GM."""
    warnings = []
    ratings = {action: sheet.actions.rating(action) for action in ACTIONS}
    if (dots := sum(ratings.values())) != _STARTING_DOTS:
        warnings.append(f"{counted(dots, 'dot')} placed; a new character has {_STARTING_DOTS}.")
    if high := [action for action, rating in ratings.items() if rating > maxima.action_at_creation]:
        warnings.append(f"No action starts above {maxima.action_at_creation}: {listed(high)}.")
    if book := playbook_named(sheet.playbook):
        short = [a for a in ACTIONS if ratings[a] < book.dots.rating(a)]
        if short:
            owed = listed(f"{action} {book.dots.rating(action)}" for action in short)
            warnings.append(f"A {book.name} starts with {owed}.")
        warnings += _ability_warnings(sheet, book)
    return warnings


def _ability_warnings(sheet: Sheet, book: Playbook) -> list[str]:
    warnings = []
    starting = (book.starting_ability, XENO)
    if sum(map(sheet.has, starting)) != 1:
        warnings.append(f"A {book.name} starts with either {book.starting_ability} or {XENO}.")
    special = [a.name for a in sheet.abilities if not any(same_name(a.name, s) for s in starting)]
    if len(special) != 1:
        warnings.append("A new character has one special ability.")
    warnings += [
        f"{name} is not a special ability of the {book.name}."
        for name in special
        if not any(same_name(name, own) for own in book.abilities)
    ]
    return warnings
