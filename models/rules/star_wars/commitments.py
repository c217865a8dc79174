"""The party's Obligation and Duty: their d100 tables, and what a roll on one does."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from models.rules.star_wars.modifiers import Effect, Modifier, describe_modifiers
from models.rules.star_wars.sheet import Commitment, Condition, Expiry, Sheet
from models.rules.values import Keyed, Value

D100 = 100


class Track(Keyed):
    OBLIGATION = "obligation", "Obligation"
    DUTY = "duty", "Duty"


_EFFECTS = {
    Track.OBLIGATION: (Effect.STRAIN_THRESHOLD, -1),
    Track.DUTY: (Effect.WOUND_THRESHOLD, 1),
}


class Band(Value, frozen=True):
    """A row of the table. `first` and `last` may lie past what a d100 shows."""

    owner_id: str
    owner: str
    name: str
    first: int
    last: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    @property
    def span(self) -> str:
        return str(self.first) if self.size == 1 else f"{self.first}–{self.last}"

    @property
    def chance(self) -> Fraction:
        return Fraction(max(0, min(self.last, D100) - self.first + 1), D100)


def table(sheets: Iterable[Sheet], track: Track) -> list[Band]:
    """Their values end to end, in the order of the party."""
    bands: list[Band] = []
    for sheet in sheets:
        for each in filter(lambda each: each.size, _of(sheet, track)):
            first = total(bands) + 1
            bands.append(Band(sheet.id, sheet.name, each.name, first, first + each.size - 1))
    return bands


def total(bands: Sequence[Band]) -> int:
    return bands[-1].last if bands else 0


def band_for(bands: Iterable[Band], d100: int) -> Band | None:
    return next((each for each in bands if each.first <= d100 <= each.last), None)


def is_double(d100: int) -> bool:
    """100 shows as two noughts."""
    return d100 % 11 == 0 or d100 == D100


def describe_roll(track: Track, bands: Sequence[Band], d100: int) -> str:
    told = f"{track.label}: {d100} on the d100"
    if not (band := band_for(bands, d100)):
        return f"{told} is past the party's {total(bands)}, and triggers nothing."
    own, others = _modifier(track, d100, own=True), _modifier(track, d100, own=False)
    return (
        f"{told} triggers {band.owner}'s {band.name}{', doubled' if is_double(d100) else ''}. "
        f"For this game session {band.owner} has {describe_modifiers([own])}, "
        f"and the others {others.amount:+}."
    )


def feel(sheet: Sheet, track: Track, bands: Sequence[Band], d100: int) -> Sheet:
    """The roll's effect on one of the party. It replaces that of an earlier roll."""
    name = f"{track.label} triggered"
    conditions = tuple(each for each in sheet.conditions if each.name != name)
    if band := band_for(bands, d100):
        modifier = _modifier(track, d100, own=band.owner_id == sheet.id)
        conditions += (Condition(name, (modifier,), Expiry.GAME_SESSION),)
    return replace(sheet, conditions=conditions)


def reset_duty(sheet: Sheet) -> Sheet:
    return replace(sheet, duties=tuple(replace(each, size=0) for each in sheet.duties))


def _modifier(track: Track, d100: int, *, own: bool) -> Modifier:
    effect, amount = _EFFECTS[track]
    return Modifier(effect, amount * (2 if own else 1) * (2 if is_double(d100) else 1))


def _of(sheet: Sheet, track: Track) -> tuple[Commitment, ...]:
    return sheet.obligations if track is Track.OBLIGATION else sheet.duties
