from desktop.shell.main_window import MainWindow
from models.services import upkeep
from tests.endurance.walk import Walk


def test_a_random_walk_over_the_window_raises_nothing(window, launcher, example, tmp_path):
    walk = Walk(launcher, tmp_path, seed=1)
    walk.go(400)
    assert not walk.faults, "\n\n".join(walk.faults.values())
    assert len(walk.seen) >= 8 and upkeep.steps_to_undo(example) + bool(example.redo_name) > 1
    assert upkeep.check(example.path) == []


def test_the_walk_finds_a_fault_behind_a_new_command(window, launcher, tmp_path):
    walk, rigged = Walk(launcher, tmp_path, seed=1), None
    while not walk.faults and walk.seen.total() < 1000:
        if isinstance(launcher.window, MainWindow) and launcher.window is not rigged:
            rigged = launcher.window  # the walk may open another campaign
            for section in ("open", "history", "time", "panels", "help") * 20:
                rigged.menus.add(section, "Faulty", lambda: 1 / 0)
        walk.go(5)
    assert "menu 'Faulty'" in walk.faults["ZeroDivisionError: division by zero"]
