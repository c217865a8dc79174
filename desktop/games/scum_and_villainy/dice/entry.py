"""A pool explained, its odds, and its dice rolled or called out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QRegularExpression, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from desktop.games.scum_and_villainy.dice.painting import paint_d6
from desktop.games.scum_and_villainy.dice.typed import (
    PATTERN,
    read_roll,
    typed_faces,
    what_is_missing,
)
from desktop.kit import theme
from desktop.kit.controls.basics import STRETCH, button, column, em, is_enter, label, row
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


class DiceEntry(QWidget):
    """It rolls only when asked to, and never adds a die to those that were typed.

    With `needs_die` the kept die matters, and not only its result. `in_line` is for one of many.
    """

    def __init__(self, desk: Desk, *, needs_die: bool = False, in_line: str = "") -> None:
        """`in_line` names the roll, and fits it in one row."""
        super().__init__()
        self._desk, self._needs_die = desk, needs_die
        self.pool = 0
        self.reasons = label(role="muted", wrap=not in_line)
        self.result = label(role="strong")
        self._dice = _DiceRow(self)
        self.odds = OddsRow()
        self.typed = QLineEdit(placeholderText="or type" if in_line else "or type the dice")
        self.typed.setAccessibleName(in_line or "The dice, as they fell")
        self.typed.setValidator(QRegularExpressionValidator(QRegularExpression(PATTERN), self))
        self.typed.setFixedWidth(em(3.6 if in_line else 6.5))
        self.typed.textChanged.connect(self._show_dice)
        self.roll_button = button("Roll", self.roll)
        calls = (*"123456", _CRITICAL) if needs_die else tuple(map(str, Band))
        self._calls = {call: self._call_button(call) for call in calls}
        called = row(*self._calls.values(), spacing=2)
        self._in_line = bool(in_line)
        if in_line:
            self.setLayout(row(self.reasons, called, self.typed, self.roll_button, spacing=4))
        else:
            self.typed.installEventFilter(self)
            entry = row(self.roll_button, self.typed, STRETCH, self.result)
            self.setLayout(column(self._dice, self.reasons, self.odds, called, entry, spacing=4))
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
        reasons = f"{check}." if check.pool else f"{check}: roll two, and keep the worse."
        self.reasons.setText(f"{check.pool}d" if self._in_line else reasons)
        self.typed.setAccessibleDescription(reasons)
        bands = band_chances(check.pool).items()
        self.odds.show_chances([(str(band).capitalize(), odds) for band, odds in bands])
        self._calls[_CRITICAL].setEnabled(check.pool > 1)
        self._show_dice()

    def read_as(self, words: str) -> None:
        """For a roll whose result is more than its band. It holds until the dice change."""
        self.result.setText(f"Result: {words}")

    def roll(self) -> None:
        self._enter(" ".join(map(str, roll_pool(self._desk.campaign, self.pool))))

    def roll_missing(self) -> bool:
        """Rolls if nothing at all is typed. Returns whether it did."""
        if missing := not self.typed.text().strip():
            self.roll()
        return missing

    def take_key(self, event: QKeyEvent) -> bool:
        """A digit is a die, and Enter rolls while there is none. Returns whether it was used."""
        if event.text().isdecimal():
            self.setFocus()
            self.typed.insert(event.text())
            return True
        return is_enter(event) and self.roll_missing()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return is_enter(event) and self.roll_missing()

    def _call_button(self, call: str) -> QPushButton:
        new = button("Crit" if call == _CRITICAL else call, partial(self._enter, call))
        new.setCheckable(True)
        new.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # from the keyboard, the same is typed
        new.setStyleSheet("padding: 3px 6px;")
        new.setToolTip("What the player calls out")
        return new

    def _enter(self, text: str) -> None:
        self.typed.setText(text)
        self.typed.setFocus()
        self.typed.selectAll()
        self._show_calls()  # a second click on one has just unchecked it

    def _show_dice(self) -> None:
        self.result.setText("" if self.band is None else f"Result: {self.band}")
        self._show_calls()
        self._dice.update()

    def _show_calls(self) -> None:
        faces, band = self.faces, self.band
        shown = str(band)
        if faces is not None and self._needs_die and band is not Band.CRITICAL:
            shown = str(kept_die(self.pool, faces))
        for call, each in self._calls.items():
            with QSignalBlocker(each):
                each.setChecked(call == shown)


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
