"""The recap of a game session, to copy or to save as Markdown."""

from html import escape
from itertools import groupby
from pathlib import Path

from PySide6.QtWidgets import QApplication, QTextEdit

from desktop.kit.controls.basics import GRID, STRETCH, Number, button, column, em, label, row, tick
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import Dialog
from desktop.kit.file_dialogs import ask_to_save
from desktop.kit.saving import save_file
from models.services.journal import recap, recap_markdown

_LINE = "<p style='margin:3px 0 0 12px; white-space:pre-wrap'>{}{}</p>"


class RecapDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Recap")
        latest = self.campaign.now.session
        self.session = Number("Game session", latest, 1, latest)
        self.notes = tick("With the GM's notes and secrets")
        self.text = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setProperty("role", "page")
        self.text.setAccessibleName("The recap")
        self.session.valueChanged.connect(self._show)
        self.notes.toggled.connect(self._show)
        options = row(label("Game session", "muted"), self.session, self.notes, STRETCH)
        buttons = row(
            STRETCH,
            button("Close", self.reject),
            button("Copy", lambda: QApplication.clipboard().setText(self._markdown())),
            button("Save as Markdown…", self._ask_where, primary=True),
        )
        self.setLayout(
            column(label("Recap", "title"), options, self.text, buttons, margin=2 * GRID)
        )
        self.resize(em(38), em(28))
        self._show()

    def _markdown(self) -> str:
        return recap_markdown(self.campaign, self.session.value(), notes=self.notes.isChecked())

    def _show(self) -> None:
        """As paragraphs: the time that Qt takes over a list grows with its length squared."""
        session = self.session.value()
        entries = recap(self.campaign, session, notes=self.notes.isChecked())
        parts = [f"<h1>{escape(self.campaign.chronicle.name)}: game session {session}</h1>"]
        for time, told in groupby(entries, lambda entry: str(entry.time)):
            parts.append(f"<h2>{time}</h2>")
            parts += [_LINE.format("<b>GM:</b> " if e.note else "", escape(e.text)) for e in told]
        self.text.setHtml("".join(parts))

    def _ask_where(self) -> None:
        name = f"{self.campaign.chronicle.name}, game session {self.session.value()}.md"
        ask_to_save(self, "Save the recap", "Markdown (*.md)", name, self._save)

    def _save(self, path: Path) -> None:
        if self.desk.run(lambda: save_file(path, self._markdown().encode())):
            self.desk.said.emit(f"Saved {path}")
            self.accept()
