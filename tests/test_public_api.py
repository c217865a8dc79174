"""What is public stays where it is. `python -m docs.public_api` pins what was added."""

import inspect
from pathlib import Path

from docs import public_api

RELEASED = Path(__file__).with_name("fixtures") / "format-1-examples.txt"


def public_functions():
    found = (each for names in public_api.public().values() for each in names.values())
    return list(filter(inspect.isfunction, found))


def test_the_public_names_are_those_pinned():
    """Removing one breaks programs: it takes an upgrade step in docs/changelog.md."""
    pinned = set(public_api.NAMES.read_text(encoding="utf-8").split())
    assert pinned - set(public_api.names()) == set(), "gone"
    assert set(public_api.names()) - pinned == set(), "not pinned"


def test_every_service_states_its_contract():
    assert [each.__name__ for each in public_functions() if not each.__doc__] == []


def test_the_reference_page_is_current():
    assert public_api.PAGE.read_text(encoding="utf-8") == public_api.page()


def test_the_python_examples_of_the_released_manual_run_unchanged(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(RELEASED.read_text(encoding="utf-8"), {})
    assert capsys.readouterr().out == "K-3X comes out of the oil bath.\n"
