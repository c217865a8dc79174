"""Experience, and the advances that it buys."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy.character.playbooks import is_starting_ability
from models.rules.scum_and_villainy.crew import Crew, Maxima
from models.rules.scum_and_villainy.sheet import XP_TRACKS, Ability, Sheet, attribute_of
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import does, listed

UPGRADES_AN_ADVANCE = 2
MOST_XP_A_TRIGGER = 2
_STASH_OVER_QUALITY = 2


def mark_xp(sheet: Sheet, track: str, amount: int, maxima: Maxima) -> Outcome[Sheet]:
    """A track keeps what overflows it, until the advance is taken."""
    if track not in XP_TRACKS:
        raise Refusal(f"There is no {track} track; the tracks are {listed(XP_TRACKS)}.")
    if not amount:
        return Outcome(sheet)
    total = _gained(sheet.experience.on(track), amount)
    line = f"{sheet.name} marks {amount} {track} xp{_progress(total, maxima.xp(track))}"
    return Outcome(_with_xp(sheet, track, total), (line,))


def advances_due(sheet: Sheet, maxima: Maxima) -> list[str]:
    """The tracks that are full."""
    return [track for track in XP_TRACKS if sheet.experience.on(track) >= maxima.xp(track)]


def xp_limits(name: str, track: str, xp: int, needed: int) -> tuple[Limit, ...]:
    reason = f"{name} has {xp} of the {needed} {track} xp that an advance takes."
    return (Limit(reason, "This lifts when the track is full."),) if xp < needed else ()


def dot_limits(sheet: Sheet, action: str, maxima: Maxima) -> tuple[Limit, ...]:
    track = attribute_of(action)
    limits = xp_limits(sheet.name, track, sheet.experience.on(track), maxima.xp(track))
    return limits + rating_limits(sheet, action, maxima)


def rating_limits(sheet: Sheet, action: str, maxima: Maxima) -> tuple[Limit, ...]:
    reason = f"{sheet.name}'s {action} is at the maximum of {maxima.action}."
    full = sheet.actions.rating(action) >= maxima.action
    return (Limit(reason, "The house rules can raise it."),) if full else ()


def add_dot(sheet: Sheet, action: str, maxima: Maxima) -> Outcome[Sheet]:
    return raise_action(_spend(sheet, attribute_of(action), maxima), action)


def raise_action(sheet: Sheet, action: str) -> Outcome[Sheet]:
    rating = min(MAX_RATING, sheet.actions.rating(action) + 1)
    after = replace(sheet, actions=replace(sheet.actions, **{action.lower(): rating}))
    return Outcome(after, (f"{sheet.name} advances: {action} rises to {rating}.",))


def ability_limits(sheet: Sheet, ability: str, maxima: Maxima) -> tuple[Limit, ...]:
    limits = xp_limits(sheet.name, "Playbook", sheet.experience.playbook, maxima.playbook_xp)
    if is_starting_ability(ability):
        reason = f"{ability} is a starting ability, which cannot be learned later."
        limits += (Limit(reason, "This does not lift."),)
    return limits


def learn_ability(sheet: Sheet, ability: str, maxima: Maxima) -> Outcome[Sheet]:
    _require_new(sheet.name, ability, sheet.has(ability))
    after = replace(sheet, abilities=(*sheet.abilities, Ability(ability)))
    return Outcome(_spend(after, "Playbook", maxima), (f"{sheet.name} advances: {ability}.",))


def mark_crew_xp(crew: Crew, amount: int, maxima: Maxima) -> Outcome[Crew]:
    if not amount:
        return Outcome(crew)
    total = _gained(crew.xp, amount)
    line = f"{does(crew.name, 'marks')} {amount} crew xp{_progress(total, maxima.crew_xp)}"
    return Outcome(replace(crew, xp=total), (line,))


def spend_crew_xp(crew: Crew, maxima: Maxima) -> Crew:
    return replace(crew, xp=max(0, crew.xp - maxima.crew_xp))


def learn_crew_ability(crew: Crew, ability: str) -> Outcome[Crew]:
    _require_new(crew.name, ability, crew.has(ability))
    after = replace(crew, abilities=(*crew.abilities, Ability(ability)))
    return Outcome(after, (f"{does(crew.name, 'gains')} {ability}.",))


def share_in_advance(sheet: Sheet, crew: Crew, maxima: Maxima) -> Outcome[Sheet]:
    """Each advance of the crew adds to everyone's stash, while that has room."""
    gained = min(crew.quality + _STASH_OVER_QUALITY, max(0, maxima.stash - sheet.stash))
    after = replace(sheet, stash=sheet.stash + gained)
    line = f"{sheet.name} stashes {gained} cred ({after.stash} in all)."
    return Outcome(after, (line,) if gained else ())


def _gained(xp: int, amount: int) -> int:
    if amount < 0:
        raise Refusal("Experience cannot be marked in negative amounts.")
    return min(MAX_RATING, xp + amount)


def _progress(total: int, needed: int) -> str:
    return f" ({total} of {needed})" + (": an advance is due." if total >= needed else ".")


def _with_xp(sheet: Sheet, track: str, xp: int) -> Sheet:
    return replace(sheet, experience=replace(sheet.experience, **{track.lower(): xp}))


def _spend(sheet: Sheet, track: str, maxima: Maxima) -> Sheet:
    return _with_xp(sheet, track, max(0, sheet.experience.on(track) - maxima.xp(track)))


def _require_new(owner: str, name: str, owned: bool) -> None:
    if not name.strip():
        raise Refusal("Name what the advance buys.")
    if owned:
        raise Refusal(f"{owner} already has {name}.")
