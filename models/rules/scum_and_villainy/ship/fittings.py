"""Fitting modules and upgrades, and raising the ship's ratings."""

from msgspec.structs import replace

from models.rules.refusal import Limit, Refusal
from models.rules.scum_and_villainy import ships
from models.rules.scum_and_villainy.crew import Crew, Fitting, Maxima
from models.rules.scum_and_villainy.ship.damage import ship_system
from models.rules.scum_and_villainy.ship.money import pay_from_hold, price_limits
from models.rules.values import MAX_RATING, Outcome
from models.rules.words import counted, does, same_name

_CRED_A_RATING = 3
_AUXILIARY_CRED = 6
_CRED_A_QUALITY = 4


def modules_in(crew: Crew, system: str) -> list[str]:
    """`system` may be AUXILIARY, which also has every module that Medbay does not know."""
    return [name for name in crew.modules if ships.system_of(name) == system]


def boxes_marked(crew: Crew, name: str) -> int:
    if crew.has(name):
        return ships.boxes_for(name)
    return next((each.boxes for each in crew.unfinished_upgrades if same_name(each.name, name)), 0)


def with_boxes(crew: Crew, name: str, boxes: int) -> Crew:
    """A correction: the upgrade has just this many, whatever it had."""
    crew = replace(
        crew,
        upgrades=tuple(each for each in crew.upgrades if not same_name(each, name)),
        modules=tuple(each for each in crew.modules if not same_name(each, name)),
        unfinished_upgrades=_others(crew, name),
    )
    for _ in range(min(boxes, ships.boxes_for(name))):
        crew = mark_box(crew, name).value
    return crew


def room_limits(crew: Crew, name: str) -> tuple[Limit, ...]:
    """A system carries as many modules as its rating."""
    system = ships.system_of(name)
    if system == ships.AUXILIARY or len(modules_in(crew, system)) < crew.systems[system].rating:
        return ()
    room = counted(crew.systems[system].rating, "module")
    return (Limit(f"The {system} system has room for {room}.", "This lifts as its rating rises."),)


def mark_box(crew: Crew, name: str) -> Outcome[Crew]:
    """One box of an upgrade or module, which is fitted once it has them all."""
    _require_new(crew, name)
    marked, needed = boxes_marked(crew, name) + 1, ships.boxes_for(name)
    if marked >= needed:
        return fit(crew, name, module=ships.is_module(name))
    after = replace(crew, unfinished_upgrades=(*_others(crew, name), Fitting(name, marked)))
    return Outcome(after, (f"{name} has {marked} of its {needed} boxes.",))


def fit(crew: Crew, name: str, *, module: bool) -> Outcome[Crew]:
    _require_new(crew, name)
    crew = replace(crew, unfinished_upgrades=_others(crew, name))
    if module:
        after = replace(crew, modules=(*crew.modules, name))
    else:
        after = replace(crew, upgrades=(*crew.upgrades, name))
    return Outcome(after, (f"{does(crew.name, 'gains')} {name}.",))


def module_price(crew: Crew, name: str) -> int:
    system = ships.system_of(name)
    if system == ships.AUXILIARY:
        return _AUXILIARY_CRED
    return _CRED_A_RATING * max(1, crew.systems[system].rating)


def lose_module(crew: Crew, name: str) -> Outcome[Crew]:
    kept = tuple(each for each in crew.modules if not same_name(each, name))
    if kept == crew.modules:
        raise Refusal(
            f"{does(crew.name, 'has')} no {name}." if name.strip() else "Choose the module."
        )
    return Outcome(replace(crew, modules=kept), (f"{does(crew.name, 'loses')} the {name}.",))


def rating_limits(crew: Crew, name: str) -> tuple[Limit, ...]:
    system = ship_system(crew, name)
    reason = f"The {name} system is at its maximum of {system.maximum}."
    return (Limit(reason, "The Ship tab can raise it."),) if system.rating >= system.maximum else ()


def raise_system(crew: Crew, name: str) -> Outcome[Crew]:
    old = ship_system(crew, name)
    new = replace(old, rating=min(MAX_RATING, old.rating + 1))
    return Outcome(replace(crew, **{name: new}), (f"The {name} rating rises to {new.rating}.",))


def quality_price(crew: Crew) -> int:
    return _CRED_A_QUALITY * (crew.quality + 1)


def quality_limits(crew: Crew, maxima: Maxima) -> tuple[Limit, ...]:
    limits = price_limits(crew, quality_price(crew))
    if crew.quality >= maxima.crew_quality:
        reason = f"Crew quality is at its maximum of {maxima.crew_quality}."
        limits += (Limit(reason, "The house rules can raise it."),)
    return limits


def raise_quality(crew: Crew) -> Outcome[Crew]:
    after = replace(crew, quality=min(MAX_RATING, crew.quality + 1))
    return pay_from_hold(after, quality_price(crew), f" to reach crew quality {after.quality}")


def _others(crew: Crew, name: str) -> tuple[Fitting, ...]:
    return tuple(each for each in crew.unfinished_upgrades if not same_name(each.name, name))


def _require_new(crew: Crew, name: str) -> None:
    if not name.strip():
        raise Refusal("Name the upgrade or module.")
    if crew.has(name):
        raise Refusal(f"{crew.name} already has {name}.")
