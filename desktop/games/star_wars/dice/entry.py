"""A pool drawn and explained, and its symbols rolled or typed in."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QRectF, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from desktop.games.star_wars.dice.painting import paint_pool
from desktop.kit import theme
from desktop.kit.controls.basics import (
    Number,
    button,
    column,
    em,
    grid,
    is_enter,
    label,
    row,
)
from desktop.kit.controls.odds_chart import Chances, OddsRow
from desktop.kit.desk import Desk
from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import Die, Pool, Symbols, difficulty_name
from models.rules.star_wars.odds import chance_of, chance_to_pass
from models.services.star_wars.checks import roll_pool

SYMBOLS = ("success", "advantage", "triumph", "failure", "threat", "despair")


class PoolView(QWidget):
    def __init__(self, lines: float = 1.6) -> None:
        super().__init__()
        self.pool = Pool()
        self.setFixedHeight(em(lines))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_pool(self, pool: Pool) -> None:
        self.pool = pool
        dice = list(pool)
        names = ", ".join(
            f"{dice.count(die)} {die.name.capitalize()}" for die in Die if die in dice
        )
        self.setAccessibleName(names or "No dice")
        self.setToolTip(names)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(5), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_pool(painter, QRectF(self.rect()), self.pool, theme.colours())


def pool_chances(pool: Pool, free: Symbols = Symbols()) -> Chances:
    rare = [(name.capitalize(), chance_of(name, pool, free)) for name in ("triumph", "despair")]
    return [("Chance to pass", chance_to_pass(pool, free)), *rare]


class SymbolEntry(QWidget):
    """The symbols showing on the dice, before cancelling."""

    edited = Signal()

    def __init__(self, desk: Desk, symbols: Iterable[str] = SYMBOLS) -> None:
        super().__init__()
        self._desk = desk
        self._entered = self._rolled = False
        self.pool = Pool()
        self.roll_button = button("Roll", self.roll)
        self.blank_button = button("Blank", lambda: self.enter(Symbols()), flat=True)
        self.blank_button.setToolTip("The dice showed no symbols")
        self.boxes = {name: self._box(name) for name in symbols}
        cells = grid(4, 0)
        self.setLayout(cells)
        cells.addWidget(self.roll_button, 1, 0)
        for place, (name, box) in enumerate(self.boxes.items(), 1):
            cells.addWidget(label(name.capitalize(), "caption"), 0, place)
            cells.addWidget(box, 1, place)
        cells.addWidget(self.blank_button, 1, len(self.boxes) + 1)
        cells.setColumnStretch(len(self.boxes) + 2, 1)
        self._pips = [] if "light" in self.boxes else self._add_pips(cells)
        self.boxes["triumph"].setToolTip("Count it here only: Medbay adds its Success.")
        self.boxes["despair"].setToolTip("Count it here only: Medbay adds its Failure.")
        self.roll_button.installEventFilter(self)
        self.setFocusProxy(self.roll_button)

    @property
    def symbols(self) -> Symbols | None:
        """None until the dice are rolled or typed."""
        return (
            Symbols(**{n: box.value() for n, box in self.boxes.items()}) if self._entered else None
        )

    def waiting_for(self) -> str:
        hint = "Roll, or type the symbols showing. Count a Triumph or Despair only in its own box."
        return "" if self._entered else hint

    def show_pool(self, pool: Pool) -> None:
        """A roll that Medbay made for other dice no longer stands; typed symbols are the GM's."""
        if pool != self.pool and self._rolled:
            self.enter(None)
        self.pool = pool
        for part in self._pips:
            part.setVisible(pool.force > 0)
            if isinstance(part, Number) and not pool.force:
                with QSignalBlocker(part):
                    part.setValue(0)

    def roll(self) -> None:
        self.enter(roll_pool(self._desk.campaign, self.pool), rolled=True)

    def enter(self, symbols: Symbols | None, *, rolled: bool = False) -> None:
        for name, box in self.boxes.items():
            with QSignalBlocker(box):
                box.setValue(getattr(symbols or Symbols(), name))
        self._entered, self._rolled = symbols is not None, rolled
        self.edited.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The first Enter rolls; the second is the dialog's."""
        if is_enter(event) and not self._entered:
            self.roll()
            return True
        return False

    def _box(self, symbol: str) -> Number:
        box = Number(symbol.capitalize())
        box.setFixedWidth(em(3.1))
        box.valueChanged.connect(self._typed)
        box.lineEdit().textEdited.connect(self._retyped)
        return box

    def _retyped(self, text: str) -> None:
        """A 0 typed over a 0 changes no value, but says that the table has rolled."""
        if text == "0" and not self._entered:
            self._typed()

    def _add_pips(self, cells: QGridLayout) -> list[QWidget]:
        """A second line, which is on show while the pool has Force dice."""
        parts: list[QWidget] = []
        for place, side in enumerate(("light", "dark"), 1):
            caption, box = label(side.capitalize(), "caption"), self._box(side)
            cells.addWidget(caption, 2, place)
            cells.addWidget(box, 3, place)
            self.boxes[side] = box
            parts += caption, box
        for part in parts:
            part.hide()
        return parts

    def _typed(self) -> None:
        self._entered, self._rolled = True, False
        self.edited.emit()


class CheckPanel(QWidget):
    """One check, from its dice and odds to its symbols."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.check: Check | None = None
        self.dice = PoolView()
        self.difficulty = label(role="strong")
        self.reasons = label(role="muted", wrap=True)
        self.odds = OddsRow()
        self.entry = SymbolEntry(desk)
        self.setLayout(
            column(row(self.dice, self.difficulty), self.reasons, self.odds, self.entry, spacing=4)
        )
        self.setFocusProxy(self.entry)

    @property
    def is_rolled(self) -> bool:
        return self.entry.symbols is not None

    @property
    def total(self) -> Symbols:
        """What was entered, with the check's free symbols."""
        rolled = self.entry.symbols
        return self.check.total(rolled) if rolled and self.check else Symbols()

    def show_check(self, check: Check) -> None:
        self.check = check
        self.dice.show_pool(check.pool)
        self.entry.show_pool(check.pool)
        self.difficulty.setText(difficulty_name(check.difficulty))
        self.reasons.setText(check.explain())
        self.odds.show_chances(pool_chances(check.pool, check.free))
