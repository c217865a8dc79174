"""The narrative dice: their faces, pools of them, and the symbols of a roll."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec.structs import astuple, replace

from models.rules.values import Count, Value
from models.rules.words import counted

DIFFICULTY_NAMES = ("Simple", "Easy", "Average", "Hard", "Daunting", "Formidable")
FORMIDABLE = len(DIFFICULTY_NAMES) - 1


class Die(StrEnum):
    """Each die by its letter, in the order that pools are written."""

    PROFICIENCY = "Y"
    ABILITY = "G"
    BOOST = "B"
    CHALLENGE = "R"
    DIFFICULTY = "P"
    SETBACK = "K"
    FORCE = "W"


class Symbols(Value, frozen=True):
    """The symbols showing, before cancelling. A Triumph is not repeated under `success`."""

    success: Count = 0
    advantage: Count = 0
    triumph: Count = 0
    failure: Count = 0
    threat: Count = 0
    despair: Count = 0
    light: Count = 0
    dark: Count = 0

    def __add__(self, other: "Symbols") -> "Symbols":
        return Symbols(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def net_success(self) -> int:
        return self.success + self.triumph - self.failure - self.despair

    @property
    def net_advantage(self) -> int:
        return self.advantage - self.threat

    @property
    def passed(self) -> bool:
        return self.net_success > 0

    def __str__(self) -> str:
        """What is left after cancelling."""
        left = (
            (self.net_success, "Success", "Successes"),
            (-self.net_success, "Failure", "Failures"),
            (self.net_advantage, "Advantage", "Advantage"),
            (-self.net_advantage, "Threat", "Threat"),
            (self.triumph, "Triumph", "Triumphs"),
            (self.despair, "Despair", "Despairs"),
            (self.light, "light pip", "light pips"),
            (self.dark, "dark pip", "dark pips"),
        )
        return ", ".join(counted(*symbol) for symbol in left if symbol[0] > 0) or "no net symbols"


def _faces(text: str) -> tuple[Symbols, ...]:
    # The letters stand in the order of Symbols' fields: ! is Triumph and ? is Despair.
    return tuple(Symbols(*map(face.count, "SA!FT?LD")) for face in text.split())


FACES = {
    Die.ABILITY: _faces("- S S SS A A SA AA"),
    Die.PROFICIENCY: _faces("- S S SS SS A SA SA SA AA AA !"),
    Die.BOOST: _faces("- - S SA AA A"),
    Die.DIFFICULTY: _faces("- F FF T T T TT FT"),
    Die.CHALLENGE: _faces("- F F FF FF T T FT FT TT TT ?"),
    Die.SETBACK: _faces("- - F F T T"),
    Die.FORCE: _faces("D D D D D D DD L L LL LL LL"),
}


class Pool(Value, frozen=True):
    """How many of each die, in the order of `Die`."""

    proficiency: Count = 0
    ability: Count = 0
    boost: Count = 0
    challenge: Count = 0
    difficulty: Count = 0
    setback: Count = 0
    force: Count = 0

    def __iter__(self) -> Iterator[Die]:
        for die, count in zip(Die, astuple(self), strict=True):
            yield from (die,) * count

    def __add__(self, other: "Pool") -> "Pool":
        return Pool(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        return "".join(self)

    def upgrade_ability(self, times: int) -> "Pool":
        ability, proficiency = _upgrade(self.ability, self.proficiency, times)
        return replace(self, ability=ability, proficiency=proficiency)

    def upgrade_difficulty(self, times: int) -> "Pool":
        difficulty, challenge = _upgrade(self.difficulty, self.challenge, times)
        return replace(self, difficulty=difficulty, challenge=challenge)

    def downgrade_ability(self, times: int) -> "Pool":
        """A downgrade never removes a die."""
        turned = min(times, self.proficiency)
        return replace(self, ability=self.ability + turned, proficiency=self.proficiency - turned)

    def downgrade_difficulty(self, times: int) -> "Pool":
        turned = min(times, self.challenge)
        return replace(self, difficulty=self.difficulty + turned, challenge=self.challenge - turned)


def skill_pool(characteristic: int, rank: int) -> Pool:
    return Pool(proficiency=min(characteristic, rank), ability=abs(characteristic - rank))


def difficulty_name(dice: int) -> str:
    return DIFFICULTY_NAMES[dice] if dice <= FORMIDABLE else f"{dice} dice, past Formidable"


def _upgrade(plain: int, upgraded: int, times: int) -> tuple[int, int]:
    for _ in range(times):
        plain, upgraded = (plain - 1, upgraded + 1) if plain else (1, upgraded)
    return plain, upgraded
