"""Every command of a vehicle, in states that play reaches, with dice that Medbay rolls."""

from random import Random

import pytest
from PySide6.QtWidgets import QComboBox

from desktop.games.star_wars.vehicles.commands import for_vehicle
from desktop.kit.dialogs.base import ActionDialog
from desktop.kit.menus import trigger
from models.services import possessions, roster, upkeep
from tests.driving import dialog, go_to


def work(asking, random):
    """Makes its choices at random, and applies it if it can be."""
    for choice in asking.findChildren(QComboBox):
        choice.setCurrentIndex(random.randrange(max(1, choice.count())))
    for name in ("amount", "modifier"):
        if box := getattr(asking, name, None):
            box.setValue(random.randint(0, 20))
    for roller in (getattr(asking, name, None) for name in ("d100", "other_d100")):
        if roller:
            roller.roll()
    if check := getattr(asking, "check", None):
        check.entry.roll()
    asking.overrule.setChecked(True)
    (asking.accept if asking.apply.isEnabled() else asking.reject)()


@pytest.mark.parametrize("seed", [1, 2])
def test_no_command_fails_whatever_has_befallen_the_ship(window, example, seed):
    random, [heron] = Random(seed), possessions.everything(example)
    possessions.copy(example, [heron.id], heron.party_id)
    go_to(window, "Night Heron")
    for step in range(30):
        vehicle = random.choice(possessions.everything(example))
        if step == 20:
            roster.delete_characters(example, [seat.who for seat in heron.crew[:2]])
        trigger(window.desk, random.choice(for_vehicle(window.desk, vehicle)))
        while asking := dialog():
            work(asking, random) if isinstance(asking, ActionDialog) else asking.close()
    assert len(example.journal()) > 20
    assert upkeep.check(example.path) == []
