"""The text of talents and items: plain words, with dice and symbols as codes such as [BOOST]."""

import re
from contextlib import suppress

from models.rules.star_wars.character.skills import CHARACTERISTICS, SKILLS
from models.rules.star_wars.sheet import Copy, Sheet, Talent

DIE_CODES = ("BOOST", "SETBACK", "ABILITY", "DIFFICULTY", "PROFICIENCY", "CHALLENGE", "FORCE")
CODES = (
    *DIE_CODES,
    *("SUCCESS", "FAILURE", "ADVANTAGE", "THREAT", "TRIUMPH", "DESPAIR"),
    *("FORCEPOINT", "LIGHT", "DARK"),
)

# "Ranged [Light]" is a skill, as the books print it.
_CODE = re.compile(rf"(?!(?<=Ranged )\[LIGHT)\[({'|'.join(CODES)})\]", re.IGNORECASE | re.ASCII)
_CITATION = re.compile(r"(?i)(please )?see page [^\n]{0,400}")
_PLACEHOLDER = re.compile(r"\{([A-Za-z: ]{1,30})(?:\|([\w \-]{1,30}))?\}")
_MOST_REPEATED = 10
_SKILLS = {re.sub(r"\W", "", name).casefold(): name for name in SKILLS}


def pieces(text: str) -> list[tuple[str, str]]:
    """Each run of words, with the one of `CODES` that follows it. The last has none."""
    parts = [*_CODE.split(text), ""]
    return [(words, code.upper()) for words, code in zip(parts[::2], parts[1::2], strict=True)]


def only_cites(text: str) -> bool:
    """Whether it says no more than which page to read, as most stock descriptions do."""
    return bool(_CITATION.fullmatch(text))


def best_text(preferred: str, other: str) -> str:
    """Real text is worth more than a citation, and that more than nothing."""
    says_little = not preferred or (only_cites(preferred) and other and not only_cites(other))
    return other if says_little else preferred


def text_of(copy: Copy, sheet: Sheet | None = None) -> str:
    """Its description, with placeholders such as `{ranks}` worked out for whoever has it."""
    rank = copy.rank if isinstance(copy, Talent) and sheet else None
    return _PLACEHOLDER.sub(lambda match: _worked_out(match, rank, sheet), copy.description)


def text_and_page(copy: Copy, sheet: Sheet | None = None) -> str:
    """`text_of` and the book's page. Where the text only cites pages, the page alone."""
    text = "" if copy.page and only_cites(copy.description) else text_of(copy, sheet)
    return f"{text} ({copy.page})" if text and copy.page else text or copy.page


def _worked_out(match: re.Match[str], rank: int | None, sheet: Sheet | None) -> str:
    name, how = match[1], match[2] or ""
    of_ranks = name in ("rank", "ranks")
    value = rank if of_ranks else _value(name, sheet)
    operation, _, operand = how.partition("-")
    if how.upper() in CODES:
        code = f"[{how.upper()}]"
        if value is None:
            return f"{code} per rank" if of_ranks else f"{code} per {name}"
        return code * value if 0 < value <= _MOST_REPEATED else f"{value} {code}"
    told = "ranks" if of_ranks else name
    with suppress(ValueError):
        if operation == "plus":
            return f"({told} + {operand})" if value is None else str(value + int(operand))
        if operation == "multiply":
            return f"({told} × {operand})" if value is None else str(value * int(operand))
    if how == "times":
        return (
            "once per rank"
            if value is None
            else {1: "once", 2: "twice"}.get(value, f"{value} times")
        )
    if how in ("", "words"):
        return told if value is None else str(value)
    other = _value(how, sheet)  # `{ranks|Willpower}` stands for Willpower
    return how if other is None else str(other)


def _value(name: str, sheet: Sheet | None) -> int | None:
    if sheet is None:
        return None
    if name in CHARACTERISTICS:
        return sheet.characteristics.rating(name)
    if skill := _SKILLS.get(re.sub(r"\W", "", name).casefold()):
        return sheet.skill(skill).rank
    return sheet.force_rating if name == "Force Rating" else None
