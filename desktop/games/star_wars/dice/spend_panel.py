"""What is left of a roll, and only what that can buy."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from desktop.kit.controls.basics import (
    GRID,
    STRETCH,
    as_label,
    as_tip,
    button,
    column,
    give_menu,
    holder,
    label,
)
from desktop.kit.controls.flow import Flow
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight import spending
from models.rules.star_wars.fight.spend_table import CRITICAL
from models.rules.star_wars.spends import Deed, Offer, Pick, Symbol, Whom

OffersFor = Callable[[Sequence[Pick]], Sequence[Offer]]
"""What is on offer once these are bought."""
_HINT = "Any net Advantage, Threat, Triumph or Despair is spent here."


class SpendPanel(QFrame):
    """It hides itself until a roll has something to spend, unless told to keep its place."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.bought: list[Offer] = []
        self.on_offer: list[Offer] = []
        self._asked: list[Pick] | None = None  # None until the GM has chosen anything
        self.setProperty("role", "panel")
        self._keeps_place = False
        self._hint = label(_HINT, "muted", wrap=True)
        self.left = label(role="strong", wrap=True)
        self._basket = Flow(across=4)
        self._lines: list[QWidget] = []
        self._column = column(spacing=2)
        # What is bought stands last, so that buying does not push the offers down.
        parts = self._hint, self.left, self._column, self._basket, STRETCH
        self.setLayout(column(*parts, spacing=2, margin=GRID))
        self.show_nothing()

    @property
    def picks(self) -> list[Pick]:
        return [each.pick for each in self.bought]

    def has_bought(self, deed: Deed) -> bool:
        return any(each.spend.deed is deed for each in self.bought)

    def keep_place(self) -> None:
        """For a dialog that leaves room for it from the start."""
        self._keeps_place = True
        self.show()

    def show_nothing(self) -> None:
        self._show([], [])
        self.left.hide()
        self._hint.show()
        self.setVisible(self._keeps_place)

    def show_offers(self, roll: Symbols, offers_for: OffersFor) -> None:
        """Drops what the roll can no longer pay for."""
        bought: list[Offer] = []
        if spending.left(roll, ()) == Symbols():
            self.show_nothing()
            return
        offers = offers_for([])
        for pick in _usual(roll, offers) if self._asked is None else self._asked:
            if (offer := spending.find(offers, pick)) and spending.can_buy(roll, bought, offer):
                bought.append(offer)
                offers = offers_for([each.pick for each in bought])
        # A later purchase may take away an earlier one, as hampering does a critical.
        bought = [each for each in bought if each in offers]
        self._show(bought, [each for each in offers if spending.can_buy(roll, bought, each)])
        left = spending.left(roll, (each.spend for each in bought))
        self.left.setText(f"Left: {_describe(left or Symbols())}")
        self._hint.hide()
        self.left.show()
        self.show()

    def _show(self, bought: list[Offer], on_offer: list[Offer]) -> None:
        if bought != self.bought:
            self._basket.replace_all(self._receipt(*each) for each in Counter(bought).items())
        if on_offer != self.on_offer:
            self._list_offers(on_offer)
        self.bought, self.on_offer = bought, on_offer

    def _list_offers(self, on_offer: list[Offer]) -> None:
        """A line for each price."""
        for old in self._lines:
            old.hide()
            old.deleteLater()
        by_price: dict[str, dict[str, list[Offer]]] = {}
        order = list(Symbol)
        for offer in sorted(on_offer, key=lambda o: (order.index(o.spend.symbol), o.spend.cost)):
            named = by_price.setdefault(spending.cost_of(offer.spend), {})
            named.setdefault(offer.spend.name, []).append(offer)
        self._lines = [
            holder(
                Flow(label(price, "caption"), *map(self._chip, named.values()), across=2, down=0)
            )
            for price, named in by_price.items()
        ]
        for line in self._lines:
            self._column.addWidget(line)
            line.show()

    def _chip(self, offers: list[Offer]) -> QPushButton:
        """Where it could land on several, it asks on which."""
        spend = offers[0].spend
        text = (
            f"{spend.name}: {offers[0].item}" if len(offers) == 1 and offers[0].item else spend.name
        )
        chip = button(text, partial(self._buy, offers[0]), flat=True)
        chip.setAccessibleName(spend.name)
        chip.setToolTip(as_tip(spending.describe_spend(spend)))
        if spend.is_the_weapons:
            chip.setStyleSheet("font-weight: 600")
        if len(offers) > 1:
            menu = give_menu(chip)
            for offer in offers:
                words = ": ".join(filter(None, (offer.name, offer.item)))
                menu.addAction(as_label(words), partial(self._buy, offer))
        return chip

    def _receipt(self, offer: Offer, times: int) -> QPushButton:
        named = offer.spend.whom in (Whom.ALLY, Whom.ENEMY, Whom.DECLARED, Whom.STRUCK)
        about = offer.item or (offer.name if named else "")
        words = (
            f"{f'{times} × ' if times > 1 else ''}{offer.spend.name}{f': {about}' if about else ''}"
        )
        receipt = button(f"{words}  ×", partial(self._give_back, offer), primary=True)
        receipt.setAccessibleName(f"Take back {offer.spend.name}")
        receipt.setToolTip(as_tip(f"{words}. Click to take one back."))
        return receipt

    def _buy(self, offer: Offer) -> None:
        self._choose([*self.picks, offer.pick])

    def _give_back(self, offer: Offer) -> None:
        picks = self.picks[::-1]
        picks.remove(offer.pick)
        self._choose(picks[::-1])

    def _choose(self, picks: list[Pick]) -> None:
        self._asked = picks
        self.setFocus()  # the button is about to go, and Enter should still apply
        self.edited.emit()


def _usual(roll: Symbols, offers: Sequence[Offer]) -> list[Pick]:
    """A critical goes without saying, unless the symbols could also buy a quality."""
    has_choice = any(each.spend.quality and spending.can_buy(roll, (), each) for each in offers)
    return [] if has_choice else [Pick(CRITICAL)]


def _describe(left: Symbols) -> str:
    """Without the Success or Failure that a Triumph or Despair also is."""
    alone = left + Symbols(success=left.despair, failure=left.triumph)
    return "nothing" if left == Symbols() else str(alone)
