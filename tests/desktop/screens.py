"""Opens every page and dialog on a screen of one size, and says what does not fit.

python -m tests.desktop.screens WIDTH HEIGHT [FOLDER FOR PICTURES]
"""

import json
import os
import re
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QDialog,
    QFileDialog,
    QMenu,
    QMessageBox,
    QScrollArea,
    QToolBar,
)

from desktop.shell.application import start_qt
from desktop.shell.launcher import Launcher
from models.rules.star_wars.vehicle import Vehicle
from models.services.example import create_example
from tests.driving import close_everything, dialog, plain, settle
from tests.endurance.scene import set_the_scene
from tests.support import named

_CHARACTERS = ("K-3X", "Ilo Varn", "Dock enforcers", "Xandra Starblaze", "Unlucky")


class Tour:
    def __init__(self, folder, pictures=None):
        self.faults, self.seen, self._pictures = [], set(), pictures
        campaign = create_example(Path(folder, "tour.medbay"))
        set_the_scene(campaign)
        self._launcher = Launcher()
        self.window = self._launcher.show_campaign(campaign)
        self.window.showNormal()
        self.window.resize(self.window.screen().availableSize())
        self._desk = self.window.desk

    def run(self):
        campaign = self._desk.campaign
        for party in campaign.parties():
            self._visit(lambda party=party: self._desk.show_party(party.id), party.name)
        members = [*(named(campaign, name) for name in _CHARACTERS), campaign.records(Vehicle)[0]]
        for each in members:
            self._visit(lambda who=each.id: self._desk.show_sheet(who), each.name)

    def _visit(self, go, name):
        go()
        for number in range(self.window.page_area.page.tabs.count()):
            go()
            tabs = self.window.page_area.page.tabs
            tabs.setCurrentIndex(number)
            self._look(self.window, where := f"{name}, {plain(tabs.tabText(number))}")
            for place in range(len(self._buttons())):
                go()
                self.window.page_area.page.tabs.setCurrentIndex(number)
                for each in self._buttons()[place : place + 1]:
                    self._try(each.click, f"{where}, {plain(each.text())}")
        for menu in range(len(self.window.menuBar().actions())):
            go()
            for text in [each.text() for each in self._commands(menu)]:
                go()
                for each in [each for each in self._commands(menu) if each.text() == text][:1]:
                    self._try(each.trigger, f"{name}, {plain(text)}")

    def _buttons(self):
        settle()
        buttons = self.window.page_area.page.content.findChildren(QAbstractButton)
        return [b for b in buttons if b.isVisible() and b.text().endswith("…")]

    def _commands(self, number):
        title = self.window.menuBar().actions()[number]
        menu = next(m for m in self.window.findChildren(QMenu) if m.menuAction() is title)
        menu.aboutToShow.emit()
        asking = (each for each in menu.actions() if "…" in each.text() or each.text() == "&Guide")
        return [each for each in asking if each.isEnabled()]

    def _try(self, command, where):
        command()
        front = self._front()
        if front and not isinstance(front, QFileDialog | QMessageBox):
            kind = (type(front), self._desk.party and self._desk.party.game)
            if kind not in self.seen:
                self.seen.add(kind)
                self._look(front, where)
                self._roll(front, where)
        while front := self._front():
            front.close()

    def _front(self):
        """A dialog, or a window such as the guide that stands beside the campaign's."""
        return dialog() or next(filter(QDialog.isVisible, self.window.findChildren(QDialog)), None)

    def _roll(self, front, where):
        buttons = [
            b for b in front.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()
        ]
        roll = next((each for each in buttons if plain(each.text()) in ("Roll", "Roll all")), None)
        if roll and (confirm := getattr(front, "apply", None)):
            before = _place(confirm).bottomRight()
            roll.click()
            self._look(front, f"{where}, rolled")
            if _place(confirm).bottomRight() != before:
                self.faults.append(f"{where}: the confirm button moves after a roll")

    def _look(self, top, where):
        settle()
        screen = top.screen().availableGeometry()
        if not screen.marginsAdded(top.windowHandle().frameMargins()).contains(top.geometry()):
            self.faults.append(f"{where}: {top.geometry().getRect()} leaves the screen")
        for each in filter(QAbstractButton.isVisible, top.findChildren(QAbstractButton)):
            if not _scrolls(each) and not top.geometry().contains(_place(each)):
                self.faults.append(f"{where}: {plain(each.text())!r} is cut off")
            elif each.text() and each.width() < each.minimumSizeHint().width() - 4 > 0:
                self.faults.append(f"{where}: {plain(each.text())!r} is squeezed")
        for area in filter(QScrollArea.isVisible, top.findChildren(QScrollArea)):
            if over := area.horizontalScrollBar().maximum():
                self.faults.append(f"{where}: it is {over} pixels too wide")
        for bar in () if isinstance(top, QDialog) else top.findChildren(QToolBar):
            shown = [each for each in bar.actions() if each.isVisible() and each.text()]
            if lost := [each.iconText() for each in shown if bar.widgetForAction(each).isHidden()]:
                self.faults.append(f"{where}: the toolbar hides {', '.join(lost)}")
        if self._pictures:
            top.grab().save(str(Path(self._pictures, re.sub(r"\W+", "-", where) + ".png")))


def _place(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def _scrolls(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QAbstractScrollArea):
            return True
    return False


def start_on_screen(width, height, folder):
    """Starts Qt without a display, on a screen of this size. `folder` becomes Medbay's home."""
    screen = {"name": "test", "x": 0, "y": 0, "width": width, "height": height}
    Path(folder, "screen.json").write_text(json.dumps({"screens": [screen]}))
    os.environ |= {"MEDBAY_HOME": folder, "QT_QPA_PLATFORM": "offscreen:configfile=screen.json"}
    with chdir(folder):  # Qt would take the colon of a Windows path for another option
        start_qt()


def main(width, height, pictures=None):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        start_on_screen(int(width), int(height), folder)
        tour = Tour(folder, pictures)
        with patch.object(sys, "excepthook", lambda _, error, __: tour.faults.append(repr(error))):
            tour.run()
        print(*dict.fromkeys(tour.faults), f"{len(tour.seen)} dialogs", sep="\n", flush=True)
        close_everything()
    return 1 if tour.faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
