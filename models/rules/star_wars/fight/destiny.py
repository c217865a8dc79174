"""The Destiny pool. Players spend light points and the GM dark; a spent point changes sides."""

from collections.abc import Sequence

from models.rules.refusal import Refusal
from models.rules.star_wars.morality import is_paragon, on_dark_side
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Destiny, Side
from models.rules.values import Outcome

COLOURS = {Side.PC: "light", Side.NPC: "dark"}


def describe(pool: Destiny) -> str:
    return f"{pool.light} light, {pool.dark} dark"


def points(pool: Destiny, side: Side) -> int:
    return pool.light if side is Side.PC else pool.dark


def spend(pool: Destiny, side: Side) -> Outcome[Destiny]:
    if not points(pool, side):
        raise Refusal(f"The Destiny pool has no {COLOURS[side]} point to spend.")
    return _flip(pool, side, "The players spend" if side is Side.PC else "The GM spends")


def discourage(pool: Destiny, side: Side) -> Outcome[Destiny]:
    """Discouraging Wound costs the sufferer's side a point, if it has one."""
    if not points(pool, side):
        return Outcome(pool, (f"The Destiny pool has no {COLOURS[side]} point to lose.",))
    return _flip(pool, side, "The wound flips")


def sway(pool: Destiny, sheets: Sequence[Sheet]) -> Outcome[Destiny]:
    """As a game session begins, each paragon adds a light point and each dark-sider flips one."""
    lines = [f"{each.name} adds a light Destiny Point." for each in sheets if is_paragon(each)]
    pool = Destiny(pool.light + len(lines), pool.dark)
    for sheet in list(filter(on_dark_side, sheets))[: pool.light]:
        pool = Destiny(pool.light - 1, pool.dark + 1)
        lines.append(f"{sheet.name} turns a light Destiny Point dark.")
    return Outcome(pool, (*lines, f"The Destiny pool is {describe(pool)}."))


def _flip(pool: Destiny, side: Side, cause: str) -> Outcome[Destiny]:
    gain = -1 if side is Side.PC else 1
    after = Destiny(pool.light + gain, pool.dark - gain)
    return Outcome(after, (f"{cause} a {COLOURS[side]} Destiny Point (now {describe(after)}).",))
