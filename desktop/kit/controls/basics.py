"""Labels, buttons, inputs and layouts in Medbay's look. Text given to them stays text."""

import html
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from models.rules.values import MAX_RATING

GRID = 8
STRETCH = None

Part = QWidget | QLayout | int | None
"""In a row or column: a widget, a layout, a gap in pixels, or STRETCH."""

_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_Box = TypeVar("_Box", bound=QBoxLayout)


def em(lines: float) -> int:
    """A length in lines of text, so that sizes follow the font."""
    return round(_line_height() * lines)


def as_label(text: str) -> str:
    """For menus, buttons and tabs, where `&` would mark a mnemonic and a tab a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def as_tip(text: str) -> str:
    """For tooltips, which would read `<b>` as markup."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def shortened(text: str, lines: float) -> str:
    """To fit a width in lines of text."""
    metrics = QFontMetrics(QApplication.font())
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, em(lines))


def is_enter(event: QEvent) -> bool:
    """Whether this is a press of Return or Enter."""
    keys = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.KeyPress
        and event.key() in keys
    )


def has_keys(view: QAbstractItemView, index: QModelIndex | QPersistentModelIndex) -> bool:
    """Whether this row has the focus, and the keyboard brought it there."""
    return _focused_by_key(view) and view.hasFocus() and view.currentIndex() == index


def _focused_by_key(widget: QWidget) -> bool:
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


class _Label(QLabel):
    def setText(self, text: str) -> None:
        """An English sentence runs left to right, even from a name in Arabic or Hebrew."""
        turned = "\u0590" <= text[:1] <= "\u08ff"
        super().setText(("\N{LEFT-TO-RIGHT MARK}" if turned else "") + text)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: title, heading, strong, muted, caption, warning, good."""
    new = _Label(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    new.setText(text)
    new.setProperty("role", role)
    return new


class _Button(QPushButton):
    """Enter presses a button that was tabbed to. After a click, it still means the default."""

    _tabbed_to = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        if (reason := event.reason()) != Qt.FocusReason.ActiveWindowFocusReason:
            # A dialog that opens also gives Tab as its reason, but does not set this.
            self._tabbed_to = _focused_by_key(self) and reason in _BY_TAB
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._tabbed_to and is_enter(event) and not self.isCheckable():
            self._tabbed_to = False
            self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str, run: Callable[[], object], *, primary: bool = False, flat: bool = False
) -> QPushButton:
    new = _Button(as_label(text), flat=flat, autoDefault=False)
    new.setProperty("role", "primary" if primary else "")
    new.clicked.connect(lambda: run())
    return new


def give_menu(opener: QPushButton) -> QMenu:
    """An empty one, with room on the button for its arrow."""
    opener.setProperty("opens", "menu")
    opener.setMenu(menu := QMenu(opener))
    return menu


def tick(text: str, checked: bool = False) -> QCheckBox:
    new = QCheckBox(as_label(text))
    new.setChecked(checked)
    return new


class Number(QSpinBox):
    def __init__(self, name: str, value: int = 0, low: int = 0, high: int = MAX_RATING) -> None:
        super().__init__(minimum=low, maximum=high, value=value)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(em(2.7 if high <= 999 else 4.5))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """What is typed replaces the number."""
        super().focusInEvent(event)
        self.selectAll()
        if event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # the click is about to place the cursor

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a sheet must not change the numbers that pass under the pointer."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class Choice(QComboBox):
    """Each item is a text and a value."""

    def __init__(self, name: str, items: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        # Kept in Python: Qt would turn an enum into a string and a tuple into a list.
        self._items: list[tuple[str, object]] = []
        self.offer(items)

    @property
    def value(self) -> Any:
        return self._items[self.currentIndex()][1] if self._items else None

    def choose(self, value: object) -> None:
        values = [each for _, each in self._items]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def offer(self, items: Iterable[tuple[str, object]]) -> None:
        """Replaces the items without a signal, keeping the choice where it is still there."""
        if (items := list(items)) != self._items:
            with QSignalBlocker(self):
                chosen, self._items = self.value if self._items else items[0][1], items
                self.clear()
                self.addItems([text for text, _ in items])
                self.choose(chosen)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def suggesting(name: str, suggestions: Iterable[str]) -> Choice:
    """Free text, with a list of the usual values. Read it with `currentText`."""
    box = Choice(name, ((each, each) for each in suggestions))
    box.setEditable(True)
    box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)

    def show_arrow() -> None:
        # Qt would keep the old rule if the sheet were emptied.
        box.setStyleSheet(f"QComboBox::down-arrow {{ {'' if box.count() else 'image: none;'} }}")

    for signal in (box.model().rowsInserted, box.model().rowsRemoved):
        signal.connect(show_arrow)
    show_arrow()
    return box


def row(*parts: Part, spacing: int = GRID, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = GRID, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margin)


def grid(across: int = GRID, down: int = GRID) -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    return layout


def captioned(field: QWidget) -> QVBoxLayout:
    """An input under its accessible name."""
    return column(label(field.accessibleName(), "caption"), field, spacing=0)


def form(*fields: tuple[str, QWidget | QLayout]) -> QFormLayout:
    """Captions beside their inputs. A caption is also its input's accessible name."""
    layout = QFormLayout(horizontalSpacing=GRID, verticalSpacing=GRID // 2)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for caption, field in fields:
        if isinstance(field, QWidget) and caption:
            field.setAccessibleName(caption)
        layout.addRow(label(caption, "muted"), field)
    return layout


def panel(title: str, *parts: Part) -> QFrame:
    """A framed part of a sheet or dialog."""
    frame = QFrame()
    frame.setProperty("role", "panel")
    heading = [label(title.upper(), "heading")] if title else []
    frame.setLayout(column(*heading, *parts, spacing=GRID // 2, margin=GRID))
    return frame


def holder(layout: QLayout) -> QWidget:
    """A layout as a widget, so that it can be hidden."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def reserve_scroll_bar(view: QAbstractScrollArea) -> None:
    """For rows sized to the view's width, which a bar that comes and goes would keep changing."""
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = view.verticalScrollBar()
    bar.setEnabled(False)  # the style sheet hides a disabled handle
    bar.rangeChanged.connect(lambda low, high: view.verticalScrollBar().setEnabled(high > low))


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


@cache
def _line_height() -> int:
    return QFontMetrics(QApplication.font()).height()


def _fill(box: _Box, parts: Iterable[Part], spacing: int, margin: int) -> _Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        elif part is STRETCH:
            box.addStretch(1)
        else:
            box.addSpacing(part)
    return box
