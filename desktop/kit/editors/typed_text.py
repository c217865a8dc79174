"""Saving text as it is typed, without overwriting what another window has saved meanwhile."""

from collections.abc import Callable
from contextlib import suppress
from os.path import commonprefix

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from desktop.kit.desk import Desk
from models.services import CampaignError, Refusal

PAUSE_MILLISECONDS = 1500


class TypedText(QObject):
    """Ties an editor to stored text. It saves at each pause, and whenever edits are finished."""

    def __init__(
        self, desk: Desk, editor: QWidget, read: Callable[[], str], write: Callable[[str], object]
    ) -> None:
        super().__init__(editor)
        self._desk, self._read, self._write = desk, read, write
        self._base = read()  # the stored text that the typing began from
        self._unsaved = self._showing = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._save_quietly)
        desk.finishing_edits.connect(self.save)

    def show_stored(self, _: object = None) -> None:
        """Never over an edit in progress."""
        if not self._unsaved:
            self._base = self._read()
            if self._typed() != self._base:
                self._showing = True
                self._show(self._base)
                self._showing = False

    def save(self) -> None:
        """Tells the GM if that fails."""
        if self._unsaved:
            self._desk.run(self._save)

    def _typed(self) -> str:
        raise NotImplementedError

    def _show(self, text: str) -> None:
        raise NotImplementedError

    def _save(self) -> None:
        raise NotImplementedError

    def _edited(self) -> None:
        if not self._showing:
            self._set_unsaved(True)
            self._pause.start()

    def _save_quietly(self) -> None:
        """Trouble with the file shows in the notice bar, and the text stays in its editor."""
        with suppress(CampaignError, Refusal):
            if self._unsaved:
                self._save()

    def _set_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved
        self._desk.set_typing(self, unsaved)


class TypedLine(TypedText):
    def __init__(
        self, desk: Desk, editor: QLineEdit, read: Callable[[], str], write: Callable[[str], object]
    ) -> None:
        super().__init__(desk, editor, read, write)
        self._editor = editor
        editor.textEdited.connect(self._edited)
        editor.editingFinished.connect(self.save)

    def _typed(self) -> str:
        return self._editor.text()

    def _show(self, text: str) -> None:
        self._editor.setText(text)
        self._editor.setCursorPosition(0)

    def _save(self) -> None:
        self._set_unsaved(False)
        try:
            self._write(self._typed())
        finally:
            self.show_stored()

    def _save_quietly(self) -> None:
        """An emptied line is about to be typed again."""
        with suppress(CampaignError, Refusal):
            if self._unsaved and self._typed().strip():
                self._write(self._typed())
                self._set_unsaved(False)


class TypedProse(TypedText):
    def __init__(
        self,
        desk: Desk,
        editor: QPlainTextEdit,
        read: Callable[[], str],
        write: Callable[[str], object],
    ) -> None:
        super().__init__(desk, editor, read, write)
        self._editor = editor
        editor.textChanged.connect(self._edited)

    def _typed(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self._editor.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def _show(self, text: str) -> None:
        cursor = self._editor.textCursor()
        from_end = self._editor.document().characterCount() - cursor.position()
        self._editor.setPlainText(text)
        if self._editor.hasFocus():
            cursor.setPosition(max(0, self._editor.document().characterCount() - from_end))
            self._editor.setTextCursor(cursor)

    def _save(self) -> None:
        self._desk.campaign.catch_up()
        self._write(merged_text(self._base, self._typed(), self._read()))
        self._set_unsaved(False)
        self.show_stored()


def merged_text(base: str, mine: str, theirs: str) -> str:
    """Both edits of `base`. Where they overlap, the lines of mine that theirs lacks follow it."""
    if theirs in (base, mine) or mine == base:
        return theirs if mine == base else mine
    first, second = sorted((_edit(base, theirs), _edit(base, mine)), key=lambda edit: edit[:2])
    if first[1] > second[0]:
        known = {*base.splitlines(), *theirs.splitlines()}
        return "\n".join([theirs, *(line for line in mine.splitlines() if line not in known)])
    between = base[first[1] : second[0]]
    if not between and first[2][-1:].strip() and second[2][:1].strip():
        between = "\n"
    return base[: first[0]] + first[2] + between + second[2] + base[second[1] :]


def _edit(base: str, new: str) -> tuple[int, int, str]:
    """The stretch of `base` that was replaced, and what took its place."""
    start = len(commonprefix([base, new]))  # noqa: RUF071
    kept = len(commonprefix([base[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
    return start, len(base) - kept, new[start : len(new) - kept]
