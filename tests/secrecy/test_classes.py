import pytest

from models.rules.records import ProgressClock, Record
from models.rules.secrets import with_secrets_of, without_secrets
from models.rules.values import Value
from tests.secrecy.classes import hidden_fields, open_fields, within_sight

_CLASSES = within_sight()


@pytest.mark.parametrize("path", _CLASSES)
def test_every_field_is_classed(path):
    """A new field fails here. `classes.py` says where to class it."""
    kind = _CLASSES[path]
    shown = set(kind.shown) if hasattr(kind, "shown") else open_fields().get(path, set())
    assert set(kind.__struct_fields__) ^ shown == hidden_fields(kind)
    assert hasattr(kind, "shown") or not hidden_fields(kind), "only `shown` hides a field"


def test_no_class_is_listed_in_vain():
    assert open_fields().keys() <= _CLASSES.keys()


class _Ally(Value, frozen=True):
    shown = ("name", "clocks")

    name: str
    plot: str = ""
    clocks: tuple[ProgressClock, ...] = ()


class _Court(Record, frozen=True, kw_only=True):
    shown = ("id", "allies")

    allies: tuple[_Ally, ...] = ()


def test_secrets_inside_a_value_are_hidden_and_given_back():
    coup, feast = ProgressClock("Coup", secret=True), ProgressClock("Feast")
    whole = _Court(allies=(_Ally("Ada", "Poison", (coup, feast)), _Ally("Bo", "Flee")))
    seen = without_secrets(whole)
    assert seen == _Court(allies=(_Ally("Ada", clocks=(feast,)), _Ally("Bo")))
    assert with_secrets_of(seen, whole) == whole
    edited = _Court(allies=(_Ally("Cy"), _Ally("Ada")))
    assert with_secrets_of(edited, whole).allies == (_Ally("Cy"), _Ally("Ada", "Poison", (coup,)))
