"""A pool explained, its odds, and its dice rolled or called out."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QRegularExpression, QSignalBlocker, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from desktop.games.scum_and_villainy.dice.painting import paint_d6
from desktop.games.scum_and_villainy.dice.typed import (
    PATTERN,
    read_roll,
    typed_faces,
    what_is_missing,
)
from desktop.kit import theme
from desktop.kit.controls.basics import (
    STRETCH,
    as_tip,
    button,
    column,
    em,
    holder,
    is_enter,
    label,
    row,
)
from desktop.kit.controls.odds_chart import OddsRow
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.dice import (
    Band,
    Check,
    Dice,
    KeptDie,
    band_of,
    dice_to_roll,
    kept_die,
)
from models.rules.scum_and_villainy.odds import band_chances
from models.services.scum_and_villainy.dice import roll_pool

_CRITICAL = str(Band.CRITICAL)


class _Entry(QWidget):
    """It rolls only when asked to, and never adds a die to those that were typed.

    With `needs_die` the kept die matters, and not only its result.
    """

    def __init__(self, desk: Desk, name: str, *, needs_die: bool) -> None:
        super().__init__()
        self._desk, self._needs_die = desk, needs_die
        self.pool = 0
        self.typed = dice_box(name, PATTERN)
        self.typed.textChanged.connect(self._show_dice)
        calls = (*"123456", _CRITICAL) if needs_die else tuple(map(str, Band))
        self._calls = {call: self._call_button(call) for call in calls}
        self._called = call_row(self._calls.values())
        self.setFocusProxy(self.typed)

    @property
    def faces(self) -> Dice | None:
        """None until the roll is settled. A result of 1-3 is false, so compare with None."""
        return read_roll(self.typed.text(), self.pool, needs_die=self._needs_die)

    @property
    def band(self) -> Band | None:
        return None if (faces := self.faces) is None else band_of(self.pool, faces)

    def waiting_for(self) -> str:
        return what_is_missing(self.typed.text(), self.pool, needs_die=self._needs_die)

    def show_check(self, check: Check) -> None:
        self.pool = check.pool
        self.typed.setAccessibleDescription(_explain(check))
        self._calls[_CRITICAL].setEnabled(check.pool > 1)
        self._show_dice()

    def roll(self) -> None:
        self._enter(" ".join(map(str, roll_pool(self._desk.campaign, self.pool))))

    def roll_missing(self) -> bool:
        """Rolls if nothing at all is typed. Returns whether it did."""
        if missing := not self.typed.text().strip():
            self.roll()
        return missing

    def _call_button(self, call: str) -> QPushButton:
        new = button("Crit" if call == _CRITICAL else call, partial(self._enter, call))
        new.setCheckable(True)
        return new

    def _enter(self, text: str) -> None:
        self.typed.setText(text)
        self.typed.setFocus()
        self.typed.selectAll()
        self._show_calls()  # a second click on one has just unchecked it

    def _show_dice(self) -> None:
        self._show_calls()

    def _show_calls(self) -> None:
        faces, band = self.faces, self.band
        shown = str(band)
        if faces is not None and self._needs_die and band is not Band.CRITICAL:
            shown = str(kept_die(self.pool, faces))
        for call, each in self._calls.items():
            with QSignalBlocker(each):
                each.setChecked(call == shown)


class DiceLine(_Entry):
    """One roll of several, in one row."""

    def __init__(self, desk: Desk, name: str, *, needs_die: bool = False) -> None:
        super().__init__(desk, name, needs_die=needs_die)
        self._size = label(role="muted")
        self.setLayout(row(self._size, self._called, self.typed, spacing=4))

    def show_check(self, check: Check) -> None:
        super().show_check(check)
        self._size.setText(f"{check.pool}d")
        self._size.setToolTip(as_tip(_explain(check)))

    def with_roll_button(self) -> QWidget:
        """For a dialog that has no Roll all."""
        return holder(row(self, button("Roll", self.roll), STRETCH, spacing=4))

    def waiting_for(self) -> str:
        missing = super().waiting_for()
        return missing and f"{self.typed.accessibleName()}: {missing}"


class DiceEntry(_Entry):
    """A dialog's one roll, with its dice, their reasons and the odds."""

    def __init__(self, desk: Desk, *, needs_die: bool = False) -> None:
        super().__init__(desk, "The dice, as they fell", needs_die=needs_die)
        self.reasons, self.result = label(role="muted", wrap=True), label(role="strong")
        self._dice, self.odds = _DiceRow(self), OddsRow()
        self.typed.setPlaceholderText("or type the dice")
        self.typed.setFixedWidth(em(6.5))
        self.typed.installEventFilter(self)
        entry = row(button("Roll", self.roll), self.typed, STRETCH, self.result)
        self.setLayout(column(self._dice, self.reasons, self.odds, self._called, entry, spacing=4))

    def show_check(self, check: Check) -> None:
        super().show_check(check)
        self.reasons.setText(_explain(check))
        bands = band_chances(check.pool).items()
        self.odds.show_chances([(str(band).capitalize(), odds) for band, odds in bands])

    def read_as(self, words: str) -> None:
        """For a roll whose result is more than its band. It holds until the dice change."""
        self.result.setText(f"Result: {words}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return is_enter(event) and self.roll_missing()

    def _show_dice(self) -> None:
        super()._show_dice()
        self.result.setText("" if self.band is None else f"Result: {self.band}")
        self._dice.update()


def dice_box(name: str, pattern: str) -> QLineEdit:
    box = QLineEdit(placeholderText="or type")
    box.setAccessibleName(name)
    box.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), box))
    box.setFixedWidth(em(3.6))
    return box


def call_row(calls: Collection[QPushButton]) -> QWidget:
    """Buttons for what a player calls out. From the keyboard, the same is typed."""
    for each in calls:
        each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    called = holder(row(*calls, spacing=2))
    called.setStyleSheet("QPushButton { padding: 3px 6px; }")
    called.setToolTip("What the player calls out")
    return called


def _explain(check: Check) -> str:
    return f"{check}." if check.pool else f"{check}: roll two, and keep the worse."


class _DiceRow(QWidget):
    def __init__(self, entry: DiceEntry) -> None:
        super().__init__()
        self._entry = entry
        self.setFixedHeight(em(1.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        entry, count = self._entry, dice_to_roll(self._entry.pool)
        typed, faces = dict(enumerate(typed_faces(entry.typed.text()))), entry.faces
        best = kept_die(entry.pool, faces) if isinstance(faces, Sequence | KeptDie) else None
        side = min(self.height(), self.width() / count / 1.1)
        with QPainter(self) as painter:
            for number in range(count):
                face, rect = typed.get(number), QRectF(number * side * 1.1, 0, side, side)
                paint_d6(
                    painter, rect, face, theme.colours(), kept=best is not None and face == best
                )
