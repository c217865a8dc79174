"""A seeded random walk over whatever controls the real window shows.

python -m tests.endurance.walk [STEPS [SEED]]
"""

import os
import sys
import traceback
from collections import Counter, deque
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt, qInstallMessageHandler
from PySide6.QtGui import QAction, QContextMenuEvent, QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from desktop.shell.main_window import MainWindow
from tests.driving import LEFT, close_everything, fit_laptop, menu_action, plain, settle

_KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in "Return Escape Tab Up Down Left Right Space Delete F2 D H R P T 1 3".split()  # noqa: SIM905
]
_TEXTS = ["", "0", "1", "2", "4", "6", "6 6", "12", "99", "-3", "Vex", "<b>&amp;</b> %1 {x}", " "]
# These reach out of the program: to a printer, or to the end of the walk.
_OUT_OF_BOUNDS = ("Quit",)
_SYSTEM_DIALOGS = ("QPrintDialog", "QPageSetupDialog")


class Walk:
    def __init__(self, launcher, folder, seed):
        self._launcher, self._folder, self._random = launcher, folder, Random(seed)
        self._home = launcher.window.desk.campaign.path
        self._trail = deque(maxlen=12)
        self.faults = {}
        self.seen = Counter()
        """Steps taken in each kind of page and dialog."""

    def go(self, steps):
        with self._catching(), patch.object(QDesktopServices, "openUrl"):
            for _ in range(steps):
                try:
                    self._step(self.seen.total())
                    settle()
                except Exception as error:
                    self._note(error)

    def _step(self, number):
        window = self._launcher.window
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        beside = (w for w in QApplication.topLevelWidgets() if w.isVisible() and w.parentWidget())
        front = front or next(
            (w for w in beside if w.windowType() != Qt.WindowType.ToolTip), window
        )
        self.seen[_place(front)] += 1
        if isinstance(window, MainWindow):
            window.desk.campaign.dice.seed(number)
        if isinstance(front, QMenu):
            action = self._pick_from(front)
            front.close()
            self._trigger(action)
        elif isinstance(front, QFileDialog):
            self._choose_file(front, number)
        elif type(front).__name__ in _SYSTEM_DIALOGS or QApplication.activePopupWidget():
            front.close()
        elif front is not window:
            self._in_dialog(front)
        else:
            self._in_window(window)

    def _in_window(self, window):
        at_home = isinstance(window, MainWindow) and window.desk.campaign.path == self._home
        if not window.isActiveWindow():
            window.activateWindow()
            settle()
        if not at_home and self._chance(0.15):
            self._trail.append("go back to the first campaign")
            self._launcher.open(self._home)
        elif isinstance(window, MainWindow) and self._chance(0.04):
            self._visit(window)
        elif isinstance(window, MainWindow) and self._chance(0.25):
            # Most of the dialogs are behind these two.
            busy = [window.menus.menu("Character")] * 3 + [window.menus.menu("Party")]
            menus = [*busy, *(_submenu(action) for action in window.menuBar().actions())]
            self._trigger(self._pick_from(self._random.choice(menus)))
        elif isinstance(window, MainWindow) and self._chance(0.15):
            self._use(window.roster.tree)
        elif isinstance(window, MainWindow) and self._chance(0.15):
            if window.desk.character and not window.desk.sheet_id:
                self._trigger(menu_action(window.menuBar(), "Character", "Open sheet"))
            self._use(window.page_area.page.tabs.tabBar())
        else:
            self._use(self._random.choice(_controls(window)))

    def _visit(self, window):
        """Left to clicks alone, the walk would stay with the parties at the top of the list."""
        if sheets := window.desk.campaign.characters():
            sheet = self._random.choice(sheets)
            self._trail.append(f"go to {sheet.name}")
            window.desk.show_party(sheet.party_id)
            window.desk.select([sheet.id])

    def _in_dialog(self, dialog):
        buttons = [each for each in _controls(dialog) if isinstance(each, QAbstractButton)]
        primary = [each for each in buttons if each.property("role") == "primary"]
        if primary and self._chance(0.2):
            self._use(primary[-1])
        elif self._chance(0.05 if primary else 0.12) or not _controls(dialog):
            self._trail.append(f"close {type(dialog).__name__}")
            dialog.close()
        else:
            self._use(self._random.choice(_controls(dialog)))

    def _use(self, widget):
        choose = self._random.choice
        name = widget.accessibleName() or getattr(widget, "text", str)()
        self._trail.append(f"{type(widget.window()).__name__}: {type(widget).__name__} {name!r}")
        widget.setFocus()
        if not isValid(widget):
            return
        if isinstance(widget, QAbstractButton):
            menu = getattr(widget, "menu", lambda: None)()
            self._trigger(self._pick_from(menu)) if menu else widget.click()
        elif isinstance(widget, QComboBox):
            for _ in range(self._random.randint(1, 4)):
                if isValid(widget):
                    QTest.keyClick(widget, choose([Qt.Key.Key_Down] * 3 + [Qt.Key.Key_Up]))
        elif isinstance(widget, QAbstractSpinBox) and self._chance(0.6):
            widget.stepBy(choose([1, 1, 2, 5, -1, 100]))
        elif isinstance(widget, QAbstractSpinBox | QLineEdit | QPlainTextEdit):
            self._type(widget, choose(_TEXTS))
        elif isinstance(widget, QTabBar):
            widget.setCurrentIndex(self._random.randrange(max(1, widget.count())))
        else:
            self._point_at(widget)

    def _type(self, widget, text):
        self._trail[-1] += f" type {text!r}"
        widget.selectAll()
        QTest.keyClick(widget, Qt.Key.Key_Backspace)
        QTest.keyClicks(widget, text)
        if self._chance(0.4):
            QTest.keyClick(widget, self._random.choice([Qt.Key.Key_Return, Qt.Key.Key_Tab]))

    def _point_at(self, widget):
        surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        point = self._point_in(widget, surface)
        gesture = self._random.choice(["click"] * 4 + ["double", "double", "menu", "key", "key"])
        self._trail[-1] += f" {gesture} at {point.x()}, {point.y()}"
        if gesture == "key":
            self._trail[-1] += f" {(key := self._random.choice(_KEYS)).name}"
            QTest.keyClick(widget, key)
        elif gesture == "menu":
            reason = QContextMenuEvent.Reason.Mouse
            QApplication.sendEvent(surface, QContextMenuEvent(reason, point, point))
        else:
            QTest.mouseClick(surface, LEFT, pos=point)
            if gesture == "double" and isValid(surface) and surface.isVisible():
                QTest.mouseDClick(surface, LEFT, pos=point)

    def _point_in(self, widget, surface):
        """In a list, on one of its items if a few tries find one."""
        for _ in range(5):
            across, down = (self._random.random() * side for side in surface.size().toTuple())
            point = QPoint(int(across), int(down))
            if not isinstance(widget, QAbstractItemView) or widget.indexAt(point).isValid():
                break
        return point

    def _pick_from(self, menu):
        menu.aboutToShow.emit()
        usable = [a for a in menu.actions() if a.isEnabled() and a.isVisible() and a.text()]
        usable = [each for each in usable if plain(each.text()) not in _OUT_OF_BOUNDS]
        action = self._random.choice(usable or [None])
        return self._pick_from(submenu) if action and (submenu := _submenu(action)) else action

    def _trigger(self, action):
        if isinstance(action, QAction) and isValid(action):
            self._trail.append(f"menu {plain(action.text())!r}")
            action.trigger()

    def _choose_file(self, chooser, number):
        """Only ever in the walk's own folder. What it saved earlier it opens, right or wrong."""
        if chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self._folder / f"{number}.{chooser.defaultSuffix()}"
        elif chooser.fileMode() == QFileDialog.FileMode.Directory:
            path = self._folder
        else:
            files = sorted(each for each in self._folder.iterdir() if each.is_file())
            path = self._random.choice(files)
        self._trail.append(f"choose {path.name}")
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()
        assert not (isValid(chooser) and chooser.isVisible()), f"{path} was not taken"

    def _chance(self, chance):
        return self._random.random() < chance

    def _note(self, error):
        told = "".join(traceback.format_exception(error))
        self.faults.setdefault(told.splitlines()[-1], "\n".join([*self._trail, told]))

    @contextmanager
    def _catching(self):
        with patch.object(sys, "excepthook", lambda kind, error, trace: self._note(error)):
            yield


def _place(front):
    if isinstance(front, MainWindow):
        return f"{type(front.page_area.page).__name__} {front.desk.tab}"
    return type(front).__name__


def _submenu(action):
    menu = action.parent()
    return menu if isinstance(menu, QMenu) and menu.menuAction() is action else None


def _controls(window):
    """Whatever takes the keyboard or a click, so that painted controls are found too."""
    return [
        each
        for each in window.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.window() is window
        if each.focusPolicy() != Qt.FocusPolicy.NoFocus or isinstance(each, QAbstractButton)
        if not isinstance(each.parent(), QAbstractSpinBox)
    ]


def main(steps=5000, seed=1):
    from desktop.shell.application import start_qt
    from desktop.shell.launcher import Launcher
    from models.services import upkeep
    from models.services.example import create_example

    with TemporaryDirectory() as name:
        os.environ |= {"MEDBAY_HOME": f"{name}/home", "QT_QPA_PLATFORM": "offscreen"}
        start_qt()
        launcher, path = Launcher(), Path(name, "walk.medbay")
        fit_laptop(launcher.show_campaign(create_example(path)))
        qInstallMessageHandler(lambda *_: None)  # the offscreen display warns at every dialog
        walk = Walk(launcher, Path(name), seed)
        walk.go(steps)
        faults = [*walk.faults.values(), *upkeep.check(path)]
        close_everything()
    print(*faults, sep="\n\n")
    print(", ".join(f"{kind} {count}" for kind, count in walk.seen.most_common()))
    print(f"{steps} steps in {len(walk.seen)} pages and dialogs, {len(faults)} faults.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
