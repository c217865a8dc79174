"""Every public service, found by looking: a function that takes `campaign` first."""

import dis
import inspect
import pkgutil
from contextlib import suppress
from importlib import import_module
from random import Random
from types import CodeType, ModuleType

import models.services
from models.services import Campaign, Refusal
from tests.endurance.arguments import Arguments

# These rewrite the history or need a damaged file, and have tests of their own.
_APART = {"upkeep.compact", "upkeep.mend"}
_APART.add("star_wars.encounter.opposition")  # it writes once, and the scene's fight has done that


def _functions():
    prefix = f"{models.services.__name__}."
    for found in pkgutil.walk_packages(models.services.__path__, prefix):
        for name, function in vars(import_module(found.name)).items():
            if inspect.isfunction(function) and function.__module__ == found.name:
                yield f"{found.name.removeprefix(prefix)}.{name}", function


def _is_service(name, function):
    public = not any(part.startswith("_") for part in name.split("."))
    takes_campaign = next(iter(inspect.signature(function).parameters), "") == "campaign"
    return public and takes_campaign and name not in _APART


def _names(code, loaded_by=""):
    inner = (_names(each, loaded_by) for each in code.co_consts if isinstance(each, CodeType))
    named = (each for each in dis.get_instructions(code) if each.opcode in dis.hasname)
    return {each.argval for each in named if loaded_by in each.opname}.union(*inner)


def _writes(function, seen=()):
    """Whether it opens an action, or names a function or a class that does."""
    if "campaign.action(" in inspect.getsource(function):
        return True
    if inspect.isclass(function):
        return False
    names = _names(function.__code__)
    near = [function.__globals__.get(name) for name in _names(function.__code__, "GLOBAL")]
    near += [getattr(m, name, None) for m in near if isinstance(m, ModuleType) for name in names]
    return any(
        _writes(each, (*seen, function))
        for each in near
        if inspect.isfunction(each) or (inspect.isclass(each) and each is not Campaign)
        if each.__module__.startswith("models.services")
        if each not in seen
    )


SERVICES = {name: function for name, function in _functions() if _is_service(name, function)}
WRITERS = {name for name, function in SERVICES.items() if _writes(function)}


def call_at_random(campaign, name, random):
    campaign.dice.seed(random.random())
    positional, keywords = Arguments(campaign, name, random).for_service(SERVICES[name])
    try:
        return SERVICES[name](campaign, *positional, **keywords)
    except Exception as error:
        error.add_note(f"{name} was called with {positional} and {keywords}")
        raise


def seed_that_writes(campaign, name, random):
    """Found in rehearsals, since most random arguments are refused."""
    for _ in range(60):
        with campaign.rehearsal() as action, suppress(Refusal):
            call_at_random(campaign, name, Random(seed := random.random()))
            changed = any(new != campaign._saved.get(key) for key, new in action._records.items())
            if changed or action.lines or action._rewritten:
                return seed
    return None
