"""The abilities that a moment offers, each as a tick."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.kit.controls.basics import as_label, as_tip, column, tick
from models.rules.scum_and_villainy.abilities.book import summary_of
from models.rules.scum_and_villainy.abilities.offers import Applied, Offer
from models.rules.scum_and_villainy.perks import AbilityRule


class OfferTicks(QWidget):
    """Hidden while there is nothing to offer. An offer that comes back keeps its tick."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offers: list[Offer] = []
        self._ticks: dict[str, QCheckBox] = {}
        self._column = column(spacing=2)
        self.setLayout(self._column)
        self.hide()

    @property
    def using(self) -> frozenset[str]:
        asked = (offer.label for offer in self._offers if not offer.automatic)
        return frozenset(name for name in asked if self._ticks[name].isChecked())

    @property
    def applied(self) -> Applied:
        using = self.using
        return Applied(tuple(o for o in self._offers if o.automatic or o.label in using))

    def show_offers(self, offers: Iterable[Offer], own: Sequence[AbilityRule] = ()) -> None:
        self._offers = list(offers)
        asked = {offer.label: offer for offer in self._offers if not offer.automatic}
        for name, offer in asked.items():
            if name not in self._ticks:
                box = self._ticks[name] = tick("")
                box.setAccessibleName(name)
                box.setToolTip(as_tip(summary_of(offer.ability, own)))
                box.toggled.connect(self.edited)
                self._column.addWidget(box)
            self._ticks[name].setText(as_label(f"{name} ({offer.terms})" if offer.terms else name))
        for name, box in self._ticks.items():
            box.setVisible(name in asked)
        self.setVisible(bool(asked))
