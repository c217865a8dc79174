from models.services import upkeep
from tests.endurance.walk import Walk


def test_a_random_walk_over_the_window_raises_nothing(window, launcher, example, tmp_path):
    walk = Walk(launcher, tmp_path, seed=1)
    walk.go(400)
    assert not walk.faults, "\n\n".join(walk.faults.values())
    assert len(walk.seen) >= 8 and upkeep.steps_to_undo(example) + bool(example.redo_name) > 1
    assert upkeep.check(example.path) == []


def test_the_walk_finds_a_fault_behind_a_new_command(window, launcher, tmp_path):
    for section in ("open", "history", "time", "panels", "help") * 20:
        window.menus.add(section, "Faulty", lambda: 1 / 0)
    walk = Walk(launcher, tmp_path, seed=1)
    while not walk.faults and walk.seen.total() < 300:
        walk.go(5)
    assert "menu 'Faulty'" in walk.faults["ZeroDivisionError: division by zero"]
