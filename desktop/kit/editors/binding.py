"""Editors tied to one record by its id, so that an edit can never land on another."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, QSignalBlocker, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit

from desktop.kit import theme
from desktop.kit.controls.basics import Choice, Number, as_label, em, suggesting
from desktop.kit.desk import Desk
from desktop.kit.editors.typed_text import TypedLine, TypedProse
from desktop.kit.painting.text import paint_text
from models.rules.records import Character, Chronicle, GameState, Party, Record
from models.rules.values import MAX_RATING
from models.services import CampaignError, Refusal, editing

_R = TypeVar("_R", bound=Record)
_C = TypeVar("_C", bound=Character)
_P = TypeVar("_P", bound=Party)
_G = TypeVar("_G", bound=GameState)
_V = TypeVar("_V")
_LONGEST_LINE = 1_000_000


class Binding(QObject, Generic[_R]):
    """A `field` is a function that picks one, so mypy checks it: `lambda s: s.healing.size`."""

    def __init__(
        self, desk: Desk, owner: QObject, read: Callable[[], _R], write: Callable[..., None]
    ) -> None:
        super().__init__(owner)
        self.desk = desk
        self.value = read()
        self._read, self._write = read, write
        self._watchers: list[Callable[[_R], object]] = []
        self._savers: list[Callable[[], object]] = []
        desk.changed.connect(self._refresh)
        desk.finishing_edits.connect(self._finish_edits)

    def watch(self, watcher: Callable[[_R], object]) -> None:
        """Calls it now, and after every change to the campaign."""
        self._watchers.append(watcher)
        watcher(self.value)

    def get(self, field: Callable[[_R], _V]) -> _V:
        return field(self.value)

    def set(self, field: Callable[[_R], _V], value: _V) -> bool:
        """Tells the GM if the edit is refused."""
        return self.desk.run(lambda: self.write(field, value))

    def write(self, field: Callable[[_R], _V], value: _V) -> None:
        """Raises if the edit is refused: for a dialog, which shows that itself."""
        name, _, inner = path_of(field).partition(".")
        self._write(**{name: _replaced(getattr(self.value, name), inner, value)})

    def text(self, field: Callable[[_R], str], placeholder: str = "") -> QLineEdit:
        editor = QLineEdit(placeholderText=placeholder, maxLength=_LONGEST_LINE)
        editor.setAccessibleName(placeholder or _name_of(field))
        self._bind_line(editor, field)
        return editor

    def title(self, field: Callable[[_R], str]) -> QLineEdit:
        """Text that heads a page."""
        editor = _Title(maxLength=_LONGEST_LINE)
        editor.setProperty("role", "title")
        editor.setMinimumWidth(em(5))  # the buttons beside it give way first
        editor.setAccessibleName(_name_of(field))
        self._bind_line(editor, field)
        return editor

    def suggested(self, field: Callable[[_R], str], suggestions: Iterable[str]) -> QComboBox:
        """Text with a list of the usual values."""
        editor = suggesting(_name_of(field), suggestions)
        if line := editor.lineEdit():
            self._bind_line(line, field)
        editor.textActivated.connect(partial(self.set, field))
        return editor

    def prose(self, field: Callable[[_R], str], placeholder: str = "") -> QPlainTextEdit:
        editor = _Prose(placeholderText=placeholder, tabChangesFocus=True)
        editor.setAccessibleName(_name_of(field))
        typed = TypedProse(self.desk, editor, partial(self.get, field), partial(self.write, field))
        editor.left.connect(typed.save)
        self.watch(typed.show_stored)
        return editor

    def number(self, field: Callable[[_R], int], low: int = 0, high: int = MAX_RATING) -> Number:
        editor = Number(_name_of(field), 0, low, high)
        editor.setKeyboardTracking(False)

        def show(_: object = None) -> None:
            value = self.get(field)
            # Setting the same value would wipe digits that are being typed.
            if editor.value() != value:
                with QSignalBlocker(editor):
                    editor.setRange(min(low, value), max(high, value))
                    editor.setValue(value)

        self.watch(show)
        editor.valueChanged.connect(lambda value: show(self.set(field, value)))
        self._savers.append(editor.interpretText)
        return editor

    def flag(self, field: Callable[[_R], bool], text: str) -> QCheckBox:
        editor = QCheckBox(as_label(text))

        def show(_: object) -> None:
            editor.setChecked(self.get(field))

        self.watch(show)
        editor.clicked.connect(lambda: show(self.set(field, editor.isChecked())))
        return editor

    def choice(self, field: Callable[[_R], object], items: Iterable[tuple[str, object]]) -> Choice:
        editor = Choice(_name_of(field), items)

        def show(_: object) -> None:
            editor.choose(self.get(field))

        self.watch(show)
        editor.activated.connect(lambda: show(self.set(field, editor.value)))
        return editor

    def _bind_line(self, editor: QLineEdit, field: Callable[[_R], str]) -> None:
        typed = TypedLine(self.desk, editor, partial(self.get, field), partial(self.write, field))
        self.watch(typed.show_stored)

    def _refresh(self) -> None:
        try:
            self.value = self._read()
        except (Refusal, CampaignError):
            return  # the record has gone, and its page is about to
        for watcher in self._watchers:
            watcher(self.value)

    def _finish_edits(self) -> None:
        for save in self._savers:
            save()


def bind_character(desk: Desk, owner: QObject, character_id: str, kind: type[_C]) -> Binding[_C]:
    write = partial(editing.edit_character, desk.campaign, character_id)
    return Binding(desk, owner, lambda: desk.campaign.character(character_id, kind), write)


def bind_party(desk: Desk, owner: QObject, party_id: str, kind: type[_P]) -> Binding[_P]:
    write = partial(editing.edit_party, desk.campaign, party_id)
    return Binding(desk, owner, lambda: desk.campaign.party(party_id, kind), write)


def bind_state(desk: Desk, owner: QObject, kind: type[_G]) -> Binding[_G]:
    write = partial(editing.edit_state, desk.campaign, kind)
    return Binding(desk, owner, lambda: desk.campaign.state(kind), write)


def bind_chronicle(desk: Desk, owner: QObject) -> Binding[Chronicle]:
    write = partial(editing.edit_chronicle, desk.campaign)
    return Binding(desk, owner, lambda: desk.campaign.chronicle, write)


class _Title(QLineEdit):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Until it is edited, a name that does not fit ends in an ellipsis."""
        area = QRectF(self.rect()).adjusted(3, 0, -3, 0)
        if self.hasFocus() or self.fontMetrics().horizontalAdvance(self.text()) <= area.width():
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                paint_text(painter, area, self.text(), theme.colours().text, bold=True)


class _Prose(QPlainTextEdit):
    left = Signal()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


def _replaced(parent: Any, path: str, value: object) -> object:
    if not path:
        return value
    field, _, inner = path.partition(".")
    return replace(parent, **{field: _replaced(getattr(parent, field), inner, value)})


class _Path:
    """Stands in for a record, and notes which attributes are taken from it."""

    def __init__(self, *names: str) -> None:
        self._names = names

    def __getattr__(self, name: str) -> "_Path":
        return _Path(*self._names, name)


def path_of(field: Callable[[Any], object]) -> str:
    """`healing.size`, for `lambda sheet: sheet.healing.size`."""
    picked = field(_Path())
    if not isinstance(picked, _Path):
        raise TypeError("A field's function may only take attributes.")
    return ".".join(picked._names)


def _name_of(field: Callable[[Any], object]) -> str:
    return path_of(field).replace(".", " ").replace("_", " ").capitalize()
