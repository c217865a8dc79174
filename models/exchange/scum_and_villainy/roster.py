"""The columns of a Scum and Villainy roster."""

from operator import attrgetter

from msgspec.structs import replace

from models.exchange._columns import (
    Cell,
    Column,
    choice_column,
    count_column,
    flag_column,
    list_column,
    number_column,
    read_entries,
    taking,
    text_column,
)
from models.exchange._text import join_list, one_line, split_list
from models.exchange.scum_and_villainy import _names
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.character.playbooks import ability_named, item_named
from models.rules.scum_and_villainy.sheet import (
    ACTIONS,
    ATTRIBUTES,
    HARM_SLOTS,
    Ability,
    Friend,
    Injury,
    Item,
    Load,
    Sheet,
    Standing,
)

# Harm and trauma may be marked before they are named, and an empty entry would not read back.
_UNNAMED = "(unnamed)"
_name = attrgetter("name")


def _named(text: str) -> str:
    return text.strip() or _UNNAMED


def _unnamed(text: str, _warnings: list[str]) -> str:
    return "" if text == _UNNAMED else text


def _harm_column(level: int, words: str) -> Column:
    def read(text: str, warnings: list[str]) -> Injury:
        return Injury(level, _unnamed(text, warnings))

    def write(injury: Injury) -> str:
        return _named(injury.description)

    def put(sheet: Sheet, cell: Cell) -> Sheet:
        earlier = sheet.injuries(level)
        row = read_entries(split_list(cell.text), cell.warnings, earlier, read, write)
        if len(row) > HARM_SLOTS[level]:
            raise Refusal(
                f"It lists {len(row)} harms where the row holds {HARM_SLOTS[level]}. "
                "End a harm that has a comma in it with a semicolon."
            )
        others = (injury for injury in sheet.harm if injury.level != level)
        return sheet if row == earlier else replace(sheet, harm=(*others, *row))

    aliases = f"Level {level} harm, Harm level {level}, Harm L{level}, H{level}, {words}"
    return Column(f"Harm {level}", aliases, lambda s: join_list(map(write, s.injuries(level))), put)


def _write_friend(friend: Friend) -> str:
    return friend.name + (f" ({friend.standing})" if friend.standing is not Standing.FRIEND else "")


def _put_playbook(sheet: Sheet, cell: Cell) -> Sheet:
    if (typed := one_line(cell.text)) == sheet.playbook:
        return sheet
    return replace(sheet, playbook=_names.PLAYBOOKS.standard(typed, cell.warnings))


def _read_ability(text: str, warnings: list[str]) -> Ability:
    return ability_named(_names.ABILITIES.standard(text, warnings))


def _read_item(text: str, warnings: list[str]) -> Item:
    return item_named(_names.ITEMS.standard(text, warnings))


def _read_friend(text: str, _warnings: list[str]) -> Friend:
    for standing in Standing:
        if text.casefold().endswith(suffix := f" ({standing})"):
            return Friend(text[: -len(suffix)], standing)
    return Friend(text)


COLUMNS = (
    Column("Playbook", "", attrgetter("playbook"), _put_playbook),
    text_column("Alias", "alias"),
    text_column("Heritage", "heritage"),
    text_column("Background", "background"),
    text_column("Vice", "vice"),
    text_column("Purveyor", "purveyor", "Vice purveyor"),
    text_column("Look", "look", prose=True),
    *(number_column(action, f"actions.{action.lower()}") for action in ACTIONS),
    number_column("Stress", "stress"),
    list_column("Trauma", "traumas", "Traumas", _unnamed, _named),
    _harm_column(1, "Lesser harm, Light harm"),
    _harm_column(2, "Moderate harm, Medium harm"),
    _harm_column(3, "Severe harm, Heavy harm"),
    number_column("Clock Size", "healing.size", "Healing clock size", low=1),
    number_column("Healing Clock", "healing.filled", "Clock, Healing", out_of="healing.size"),
    count_column("Cred", "cred", "Creds, Credits, Coin, Coins, Money"),
    count_column("Stash", "stash"),
    number_column("Playbook XP", "experience.playbook", "XP, Experience"),
    *(number_column(f"{name} XP", f"experience.{name.lower()}") for name in ATTRIBUTES),
    list_column(
        "Abilities", "abilities", "Ability, Special abilities", _read_ability, _name, taking()
    ),
    choice_column("Load", "load", "Loadout", {load.capitalize(): load for load in Load}),
    list_column("Items", "items", "Gear, Equipment, Inventory", _read_item, _name, taking()),
    list_column("Friends", "friends", "Contacts", _read_friend, _write_friend),
    list_column("Lasting Losses", "lasting_losses"),
    flag_column("Dead", "dead"),
    flag_column("Lost", "lost"),
)
