"""The GM's free hand: changing any value outside the rules. The journal says what changed."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from models.rules.games import GAMES
from models.rules.kinds import kind_of
from models.rules.possessions import Possession
from models.rules.records import PROSE, Character, Chronicle, GameState, Record
from models.rules.refusal import Refusal
from models.rules.words import listed
from models.services.campaign import Campaign
from models.store.documents import as_stored
from models.store.snapshots import Typed

_R = TypeVar("_R", bound=Record)
_PLACE = frozenset({"id", "party_id", "position"})
_LONGEST_QUOTED = 40
_NEVER_QUOTED = frozenset({"notes", "private notes", "portrait"})


def edit_character(campaign: Campaign, character_id: str, /, **fields: object) -> None:
    """Sets fields of a sheet: `edit_character(campaign, k3x.id, soak=4)`.

    A value may be given as its JSON, such as a dict for a piece of armor. What follows from the
    edit follows too: new armor moves soak, unless `soak` is among the fields.
    """
    before = campaign.character(character_id)
    game, after = GAMES[before.game], _edited(before, fields)
    following = {
        f: value for f, value in game.follow_edit(before, after).items() if f not in fields
    }
    _save(campaign, before.name, before, game.settle(replace(after, **following)))


def set_portrait(campaign: Campaign, character_id: str, image: bytes | None) -> None:
    """Gives them a PNG or JPEG file's content as their portrait. None removes it."""
    with campaign.action(f"Change {campaign.character(character_id).name}'s portrait") as action:
        edit_character(campaign, character_id, portrait=action.add_portrait(image) if image else "")


def edit_party(campaign: Campaign, party_id: str, /, **fields: object) -> None:
    """Sets fields of a party, as `edit_character` does of a sheet."""
    before = campaign.party(party_id)
    _save(campaign, before.name, before, _edited(before, fields))


def edit_chronicle(campaign: Campaign, /, **fields: object) -> None:
    """The campaign's name, notes and clocks, of which a new one is secret at first.

    `clock.set_time` sets its time.
    """
    before = campaign.chronicle
    after = _edited(before, fields)
    if len(after.clocks) > len(before.clocks):
        known = {clock.name for clock in before.clocks}
        clocks = (c if c.name in known else replace(c, secret=True) for c in after.clocks)
        after = replace(after, clocks=tuple(clocks))
    _save(campaign, "the campaign", before, after)


def edit_record(
    campaign: Campaign, kind: type[Record], record_id: str, /, **fields: object
) -> None:
    """Sets fields of a record of a further kind, beside characters and parties."""
    before = campaign.record(record_id, kind)
    after = _edited(before, fields)
    if isinstance(after, Possession) and (rules := GAMES[after.game].possessions):
        after = rules.settle(after)
    _save(campaign, getattr(before, "name", kind.__name__), before, after)


def edit_state(campaign: Campaign, kind: type[GameState], /, **fields: object) -> None:
    """Sets one game's house rules or its other campaign-wide values."""
    before = campaign.state(kind)
    _save(campaign, GAMES[kind.game].title, before, _edited(before, fields))


def differences(before: Record, after: Record) -> dict[str, str]:
    """Each value that differs, by its name, with how it changed."""
    return dict(_changes("", before, after))


def _edited(record: _R, fields: dict[str, object]) -> _R:
    if unknown := fields.keys() - (set(record.__struct_fields__) - _PLACE):
        raise Refusal(f"There is no {listed(sorted(unknown))} to edit.")
    name = fields.get("name")
    if isinstance(name, str) and not name.strip():
        raise Refusal("A name cannot be empty.")
    return as_stored(replace(record, **fields))


def _save(campaign: Campaign, owner: str, before: Record, after: Record) -> None:
    if not (changes := differences(before, after)):
        return
    renamed = list(changes) == ["name"] and not isinstance(after, Chronicle)
    what = f"{owner}'s {next(iter(changes))}" if len(changes) == 1 else owner
    with campaign.action(f"Rename {owner}" if renamed else f"Edit {what}") as action:
        action.put(after)
        told = "; ".join(f"{label} {change}" for label, change in changes.items())
        about = [after.id] if isinstance(after, Character | Possession) else []
        line = f"The GM edits {owner}: {told}."
        typed = [f for f in PROSE if getattr(before, f, "") != getattr(after, f, "")]
        action._typed += [Typed(kind_of(type(after)), after.id, field) for field in typed]
        # Prose is saved at each pause in the typing, and one line tells of all that.
        if not typed or len(changes) > 1 or line not in [e.text for e in campaign.journal(limit=1)]:
            action.log(line, about=about, bookkeeping=True)


def _changes(label: str, old: object, new: object) -> Iterator[tuple[str, str]]:
    """Each value that differs, by its name, with how it changed."""
    if old == new:
        return
    if isinstance(old, Struct) and isinstance(new, type(old)):
        for field, value in asdict(new).items():
            inner = f"{label} {field.replace('_', ' ')}".strip()
            yield from _changes(inner, getattr(old, field), value)
    elif isinstance(old, tuple) and isinstance(new, tuple):
        yield from _list_changes(label, old, new)
    elif label in _NEVER_QUOTED or max(len(_show(old)), len(_show(new))) > _LONGEST_QUOTED:
        yield label, "changed"
    else:
        yield label, f"from {_show(old)} to {_show(new)}"


def _list_changes(
    label: str, old: tuple[object, ...], new: tuple[object, ...]
) -> Iterator[tuple[str, str]]:
    added = [item for item in new if item not in old]
    removed = [item for item in old if item not in new]
    if len(added) == len(removed) == 1 and hasattr(added[0], "name"):
        yield from _changes(_show(removed[0]), removed[0], added[0])
        return
    altered = {_show(item) for item in added} & {_show(item) for item in removed}
    moves = (
        ("gain", [item for item in added if _show(item) not in altered]),
        ("lose", [item for item in removed if _show(item) not in altered]),
        ("change", [item for item in added if _show(item) in altered]),
    )
    told = [f"{verb} {listed(map(_show, items))}" for verb, items in moves if items]
    yield label, " and ".join(told) or "changed"


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Struct):
        return str(getattr(value, "name", None) or getattr(value, "description", "") or "one")
    return "none" if value in ("", None) else str(value)
