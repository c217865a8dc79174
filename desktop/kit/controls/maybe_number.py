"""An input for a figure that may be unknown."""

from PySide6.QtGui import QValidator

from desktop.kit.controls.basics import Number, em
from models.rules.values import MAX_RATING

UNKNOWN = "?"


class MaybeNumber(Number):
    """Below its lowest value it shows `blank`, and so does emptying it. `figure` is then None."""

    def __init__(
        self,
        name: str,
        figure: int | None = None,
        *,
        low: int = 0,
        high: int = MAX_RATING,
        blank: str = UNKNOWN,
    ) -> None:
        super().__init__(name, low - 1, low - 1, high)
        self.setSpecialValueText(blank)
        if blank != UNKNOWN:
            self.setFixedWidth(max(self.width(), em(3.6)))
        self.figure = figure

    @property
    def figure(self) -> int | None:
        return None if self.value() == self.minimum() else self.value()

    @figure.setter
    def figure(self, figure: int | None) -> None:
        if figure is not None:
            self.setRange(min(self.minimum(), figure - 1), max(self.maximum(), figure))
        self.setValue(self.minimum() if figure is None else figure)

    def validate(self, text: str, place: int) -> tuple[QValidator.State, str, int]:
        return super().validate(text, place) if text else (QValidator.State.Acceptable, text, place)

    def valueFromText(self, text: str) -> int:
        return super().valueFromText(text) if text else self.minimum()
