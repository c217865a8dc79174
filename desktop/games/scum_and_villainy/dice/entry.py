"""A pool explained, its odds, and its dice rolled or typed in."""

from PySide6.QtCore import QEvent, QObject, QRectF, QRegularExpression
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from desktop.games.scum_and_villainy.dice.painting import paint_d6
from desktop.kit import theme
from desktop.kit.controls.basics import STRETCH, button, column, em, is_enter, label, row
from desktop.kit.controls.odds_chart import OddsRow
from desktop.kit.desk import Desk
from models.rules.scum_and_villainy.dice import Band, Check, band_of, dice_to_roll, kept_die
from models.rules.scum_and_villainy.odds import band_chances
from models.rules.words import counted
from models.services.scum_and_villainy.dice import roll_pool


class DiceEntry(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.pool = 0
        self.reasons = label(role="muted", wrap=True)
        self.result = label(role="strong")
        self._dice = _DiceRow(self)
        self.odds = OddsRow()
        self.typed = QLineEdit(placeholderText="or type the dice")
        self.typed.setAccessibleName("The dice, as they fell")
        self.typed.setValidator(QRegularExpressionValidator(QRegularExpression("[1-6 ,]*"), self))
        self.typed.setFixedWidth(em(6.5))
        self.typed.textChanged.connect(self._show_dice)
        self.typed.installEventFilter(self)
        self.roll_button = button("Roll", self.roll)
        entry = row(self.roll_button, self.typed, STRETCH, self.result)
        self.setLayout(column(self._dice, self.reasons, self.odds, entry, spacing=4))
        self.setFocusProxy(self.typed)

    @property
    def faces(self) -> tuple[int, ...] | None:
        """None until there is one for each die."""
        typed = self.typed_faces
        return typed if len(typed) == dice_to_roll(self.pool) else None

    @property
    def typed_faces(self) -> tuple[int, ...]:
        return tuple(int(sign) for sign in self.typed.text() if sign.isdigit())

    @property
    def band(self) -> Band | None:
        return band_of(self.pool, self.faces) if self.faces else None

    def waiting_for(self) -> str:
        needed, typed = dice_to_roll(self.pool), len(self.typed_faces)
        if not typed:
            return (
                f"Press Enter to roll, or type what the {'die' if needed == 1 else 'dice'} showed."
            )
        takes = f"This roll takes {counted(needed, 'die', 'dice')}"
        if typed < needed:
            return f"{takes}. Type {needed - typed} more, or press Enter to roll what is missing."
        return f"{takes}, not {typed}." if typed > needed else ""

    def show_check(self, check: Check) -> None:
        self.pool = check.pool
        self.reasons.setText(
            f"{check}." if check.pool else f"{check}: roll two, and keep the worse."
        )
        bands = band_chances(check.pool).items()
        self.odds.show_chances([(str(band).capitalize(), odds) for band, odds in bands])
        self._show_dice()

    def read_as(self, words: str) -> None:
        """For a roll whose result is more than its band. It holds until the dice change."""
        self.result.setText(f"Result: {words}")

    def roll(self, keeping: tuple[int, ...] = ()) -> None:
        faces = keeping + roll_pool(self._desk.campaign, self.pool)[len(keeping) :]
        self.typed.setText(" ".join(map(str, faces)))
        self.typed.setFocus()
        self.typed.selectAll()

    def roll_missing(self) -> bool:
        """Dice that are already typed stay as they fell. Returns whether any was missing."""
        if missing := len(self.typed_faces) < dice_to_roll(self.pool):
            self.roll(keeping=self.typed_faces)
        return missing

    def take_key(self, event: QKeyEvent) -> bool:
        """A digit is a die, and Enter rolls any that are missing. Returns whether it was used."""
        if event.text().isdecimal():
            self.setFocus()
            self.typed.insert(event.text())
            return True
        return is_enter(event) and self.roll_missing()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return is_enter(event) and self.roll_missing()

    def _show_dice(self) -> None:
        self.result.setText("" if self.band is None else f"Result: {self.band}")
        self._dice.update()


class _DiceRow(QWidget):
    def __init__(self, entry: DiceEntry) -> None:
        super().__init__()
        self._entry = entry
        self.setFixedHeight(em(1.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        entry, count = self._entry, dice_to_roll(self._entry.pool)
        typed = dict(enumerate(entry.typed_faces))
        best = kept_die(entry.pool, entry.faces) if entry.faces else None
        side = min(self.height(), self.width() / count / 1.1)
        with QPainter(self) as painter:
            for number in range(count):
                face, rect = typed.get(number), QRectF(number * side * 1.1, 0, side, side)
                paint_d6(
                    painter, rect, face, theme.colours(), kept=best is not None and face == best
                )
