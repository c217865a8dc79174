"""Reading what the table calls out: every die, the one that counts, or only the result."""

from models.rules.scum_and_villainy.dice import Band, Dice, KeptDie, dice_to_roll
from models.rules.words import counted

PATTERN = "[1-6 ,]*|1-3|4/5|critical"

_BANDS = {str(band): band for band in (Band.BAD, Band.PARTIAL)}


def typed_faces(text: str) -> tuple[int, ...]:
    """Nothing, where the text is a result or the start of one."""
    dice = all(sign in "123456 ," for sign in text)
    return tuple(int(sign) for sign in text if sign.isdigit()) if dice else ()


def read_roll(text: str, pool: int, *, needs_die: bool = False) -> Dice | None:
    """None until the text settles the roll. With `needs_die`, 1-3 and 4/5 do not."""
    faces = typed_faces(text)
    if len(faces) == dice_to_roll(pool):
        return faces
    if text.startswith("c") or (faces.count(6) > 1 and len(faces) < pool):
        return Band.CRITICAL if pool > 1 else None
    if len(faces) == 1:
        return KeptDie(faces[0])
    return None if needs_die else _BANDS.get(text)


def what_is_missing(text: str, pool: int, *, needs_die: bool = False) -> str:
    if read_roll(text, pool, needs_die=needs_die) is not None:
        return ""
    needed, typed = dice_to_roll(pool), len(typed_faces(text))
    kept = "best" if pool > 0 else "worse"
    if text.startswith("c"):
        return f"A critical takes two sixes, and this roll is of {pool}d."
    if not text.strip():
        called = "the die" if needed == 1 else f"the {kept} die or all of them"
        return f"Press Enter to roll, or type {called}."
    if not typed:
        return f"Type the {kept} die."
    takes = f"This roll takes {counted(needed, 'die', 'dice')}, not {typed}."
    return takes if needed == 1 else f"{takes} Type them all, or only the {kept}."
