"""Remembering a method's answers for as long as its object lives."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Concatenate, ParamSpec, TypeVar, cast
from weakref import ref

_O = TypeVar("_O")
_P = ParamSpec("_P")
_R = TypeVar("_R")


def memoised(method: Callable[Concatenate[_O, _P], _R]) -> Callable[Concatenate[_O, _P], _R]:
    """The cache holds its object weakly. In a cycle, a forecast's many thousand states would
    wait for the garbage collector, which stops the window while it clears them."""

    def bind(owner: _O) -> Callable[..., _R]:
        held = ref(owner)
        return cache(lambda *given, **named: method(cast(_O, held()), *given, **named))

    return cast(Callable[Concatenate[_O, _P], _R], cached_property(bind))
