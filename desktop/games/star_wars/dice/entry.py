"""A pool drawn and explained, and its symbols rolled or typed in."""

from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QRectF, QSignalBlocker, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from desktop.games.star_wars.dice.painting import paint_pool
from desktop.games.star_wars.dice.powers import Powers
from desktop.kit import theme
from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    as_label,
    button,
    captioned,
    column,
    em,
    grid,
    is_enter,
    label,
    row,
    tick,
)
from desktop.kit.controls.odds_chart import Chances, OddsRow
from desktop.kit.desk import Desk
from models.rules.star_wars.checks import EASE_STRAIN, Adjustments, Check, ease_source
from models.rules.star_wars.dice import Die, Pool, Symbols, difficulty_name
from models.rules.star_wars.odds import chance_of, chance_to_pass
from models.rules.star_wars.sheet import Sheet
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
        self.boxes = {name: Number(name.capitalize()) for name in symbols}
        cells = grid(4, 0)
        self.setLayout(cells)
        cells.addWidget(self.roll_button, 1, 0)
        for place, (name, box) in enumerate(self.boxes.items(), 1):
            box.setFixedWidth(em(3.1))
            box.valueChanged.connect(self._typed)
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

    def _add_pips(self, cells: QGridLayout) -> list[QWidget]:
        """A second line, which is on show while the pool has Force dice."""
        parts: list[QWidget] = []
        for place, side in enumerate(("light", "dark"), 1):
            caption, box = label(side.capitalize(), "caption"), Number(side.capitalize())
            box.setFixedWidth(em(3.1))
            box.valueChanged.connect(self._typed)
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


class AdjustmentsEditor(QWidget):
    """Dice that the table adds to a check. With a `desk` it offers Destiny and the Force too."""

    def __init__(self, desk: Desk | None = None) -> None:
        super().__init__()
        self.boxes = {
            "boost": Number("Boost", high=9),
            "setback": Number("Setback", high=9),
            "difficulty": Number("Difficulty", low=-5, high=9),
            "upgrades": Number("Upgrade skill", low=-9, high=9),
            "difficulty_upgrades": Number("Upgrade difficulty", low=-9, high=9),
        }
        self.boxes["upgrades"].setToolTip("Turn green dice yellow. Below 0, yellow dice green.")
        self.boxes["difficulty_upgrades"].setToolTip("Turn purple dice red. Below 0, red purple.")
        self.ease = tick("")
        self.powers = Powers(desk) if desk else None
        numbers = row(*map(captioned, self.boxes.values()), STRETCH)
        self.setLayout(
            column(numbers, self.ease, *([self.powers] if self.powers else []), spacing=4)
        )
        self.ease.hide()

    @property
    def adjustments(self) -> Adjustments:
        return replace(
            self.powers.adjustments if self.powers else Adjustments(),
            **{name: box.value() for name, box in self.boxes.items()},
            ease=self.ease.isChecked() and not self.ease.isHidden(),
        )

    def offer_ease(self, roller: Sheet, skill: str) -> None:
        """Shows what this roller can pay for: an easier check by a talent, Destiny, the Force."""
        talent = ease_source(roller, skill)
        self.ease.setVisible(talent is not None)
        self.ease.setText(as_label(f"{talent}: {EASE_STRAIN} strain for one less difficulty"))
        if self.powers:
            self.powers.offer(roller)
