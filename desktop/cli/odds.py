"""medbay odds POOL [--json]"""

import json
import re
from argparse import ArgumentParser, Namespace
from fractions import Fraction

from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.odds import band_chances
from models.rules.star_wars.dice import Die, Pool, Symbols
from models.rules.star_wars.odds import chance_of, chance_to_pass, tally
from models.rules.words import percent

MOST_DICE = 200

_LETTERS = ", ".join(f"{die} {die.name.capitalize()}" for die in Die)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "pool",
        metavar="POOL",
        help=f"six-sided dice, as 3d6 or 0d6, or a letter for each die, as YYGPP ({_LETTERS})",
    )
    parser.add_argument("--json", action="store_true", help="print exact fractions in an object")


def run(arguments: Namespace) -> int:
    text = "".join(arguments.pool.split())
    spreads: dict[str, dict[int, Fraction]] = {}
    pips: tuple[str, ...] = ()
    if sixes := re.fullmatch(r"([0-9]{1,9})d6?", text, re.IGNORECASE):
        count = _within_reason(int(sixes[1]))
        name = f"{count}d6"
        chances = {str(band): odds for band, odds in band_chances(count).items()}
    else:
        pool = _read_pool(text)
        name, chances = str(pool), {"success": chance_to_pass(pool)}
        chances |= {symbol: chance_of(symbol, pool) for symbol in ("triumph", "despair")}
        pips = ("light", "dark") if pool.force else ()
        for measure in ("net_success", "net_advantage", *pips):
            spread = tally(pool, Symbols(), measure).chances()
            spreads[measure] = {amount: odds for (amount,), odds in spread.items()}
    if arguments.json:
        print(json.dumps({"pool": name, **chances, **spreads}, indent=2, default=str))
    else:
        print(name)
        chances |= {pip: 1 - spreads[pip].get(0, Fraction()) for pip in pips}
        for what, odds in chances.items():
            print(f"{what.capitalize():<9}{percent(odds):>7}  {odds}")
    return 0


def _read_pool(text: str) -> Pool:
    letters = text.upper()
    if not letters or not set(letters) <= set(Die):
        raise Refusal(f"{text!r} is not a pool. Write 3d6, or letters as in YYGPP: {_LETTERS}.")
    _within_reason(len(letters))
    return Pool(*map(letters.count, Die))


def _within_reason(dice: int) -> int:
    if dice > MOST_DICE:
        raise Refusal(f"A pool has at most {MOST_DICE} dice, not {dice}.")
    return dice
