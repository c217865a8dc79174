import subprocess
import sys
from pathlib import Path
from threading import Thread

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from desktop.kit import log
from desktop.shell import faults
from models.services import clock
from tests.driving import choose, click, dialog, settle
from tests.support import contents

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def reporter(window):
    reporter = faults.FaultReporter()
    with reporter.installed():
        yield reporter


def test_an_exception_rolls_back_is_shown_and_logged_and_play_goes_on(window, example, reporter):
    def faulty():
        with example.action("Half done"):
            clock.rest(example)
            raise KeyError("<b>the fault</b>")

    before = contents(example)
    window.menus.add("time", "Faulty", faulty)
    shown = choose(window, "Campaign", "Faulty")

    click(shown, "Copy the details")
    copied = QApplication.clipboard().text()
    assert "KeyError: '<b>the fault</b>'" in copied and "in faulty" in copied
    assert copied == shown.details.toPlainText() and copied in log.log_file().read_text()
    assert click(shown, "Carry on") is None
    assert contents(example) == before
    choose(window, "Campaign", "Begin the next game session")
    assert example.now.session == before["chronicle"].time.session + 1


def test_a_fault_in_painting_can_be_silenced(window, reporter):
    class Faulty(QWidget):
        def paintEvent(self, event):
            raise ValueError("no paint")

    widget = Faulty(window)
    widget.show()
    settle()
    shown = dialog()
    widget.update()
    assert dialog() is shown
    click(shown, "Do not show this again")
    click(shown, "Carry on")
    widget.update()
    settle()
    assert dialog() is None
    widget.hide()


def test_a_fault_on_another_thread_is_shown_on_the_windows(reporter):
    thread = Thread(target=lambda: 1 / 0)
    thread.start()
    thread.join()
    assert "ZeroDivisionError" in dialog().details.toPlainText()


def test_the_log_is_bounded():
    for _ in range(5):
        log.log("x" * 600_000)
    assert log.log_file().stat().st_size < 1_300_000


FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from desktop.shell.application import run_window, start_qt

application = start_qt()

def look():
    print(*(each.windowTitle() for each in application.topLevelWidgets() if each.isVisible()))
    application.exit()

QTimer.singleShot(0, lambda: application.sendEvent(application, QFileOpenEvent(sys.argv[1])))
QTimer.singleShot(0, lambda: 1 / 0)
QTimer.singleShot(0, look)
sys.exit(run_window(None))
"""


def test_the_real_program_opens_a_file_from_the_finder_and_logs_a_fault(example):
    command = [sys.executable, "-X", "utf8", "-c", FINDER, example.path]
    root = Path(__file__).parents[3]
    done = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    assert f"{example.chronicle.name} – Medbay" in done.stdout
    assert "ZeroDivisionError" in log.log_file().read_text()


BAD_PAINT = """
import sys
from PySide6.QtCore import QTimer
from desktop.shell.application import run_window, start_qt
from desktop.shell.board.view import Board

application = start_qt()

def paint(board, event):
    QTimer.singleShot(0, application.exit)
    [][0]

Board.paintEvent = paint
sys.exit(run_window(None, demo=True))
"""


def test_the_real_program_survives_a_built_in_error_while_painting():
    root = Path(__file__).parents[3]
    done = subprocess.run([sys.executable, "-c", BAD_PAINT], cwd=root, timeout=120)
    assert done.returncode == 0
    logged = log.log_file().read_text()
    assert "IndexError" in logged
    assert "During handling" not in logged
