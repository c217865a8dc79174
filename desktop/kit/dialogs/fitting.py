"""Keeping a dialog on the screen: its body scrolls, and its buttons stay where they are."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QFrame, QLayout, QScrollArea, QWidget

from desktop.kit.controls.basics import column, em

_TITLE_BAR = 1.5  # lines of text
_SHORT_SCREEN = 30
_HEADROOM = 10  # a dialog grows upwards, as its result comes in


class Body(QScrollArea):
    """Asks for the room that its content wants, and scrolls if it gets less."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.content = QWidget()
        self.content.setLayout(layout)
        self.setWidget(self.content)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() is QEvent.Type.LayoutRequest and self.isVisible():
            self.updateGeometry()
            fit(self.window(), self)
        return handled

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def height_wanted(self, width: int) -> int:
        least = self.content.minimumSizeHint()
        wrapped = self.content.heightForWidth(max(width, least.width()))
        return max(least.height(), wrapped if wrapped >= 0 else self.sizeHint().height())


def room_for(dialog: QWidget) -> QRect:
    """The part of the screen that a dialog's inside may take."""
    return dialog.screen().availableGeometry().adjusted(0, em(_TITLE_BAR), 0, 0)


def is_short(dialog: QWidget) -> bool:
    return room_for(dialog).height() < em(_SHORT_SCREEN)


def lay_out_hidden(dialog: QDialog) -> None:
    """Qt passes no change of size up through widgets that are not on show."""
    for widget in reversed(dialog.findChildren(QWidget)):
        if layout := QWidget.layout(widget):
            layout.activate()


def let_body_scroll(dialog: QDialog) -> Body | None:
    """For a dialog laid out as one column, whose last part is its buttons."""
    layout, focused = dialog.layout(), dialog.focusWidget()
    if not isinstance(layout, QBoxLayout) or not (last := layout.takeAt(layout.count() - 1)):
        return None
    margins, buttons = layout.contentsMargins(), last.layout() or last.widget()
    if isinstance(buttons, QLayout):
        buttons.setParent(None)
    layout.setContentsMargins(0, 0, 0, 0)
    body = Body(layout)
    outer = column(body, buttons)
    outer.setContentsMargins(margins)
    dialog.setLayout(outer)
    body.show()
    if focused:
        focused.setFocus()
    return body


def fit(dialog: QWidget, body: Body | None) -> None:
    """Grows it to show everything, up to the screen's size, and never shrinks it unasked.

    One that is on show grows up and to the left, so that its confirm button does not move.
    """
    if not (layout := dialog.layout()):
        return
    layout.activate()
    room, now, margins = room_for(dialog), dialog.geometry(), layout.contentsMargins()
    width, sides = now.width(), margins.left() + margins.right()
    if body:
        width = max(width, body.content.minimumSizeHint().width() + sides)
    width = min(width, room.width())
    height = layout.totalHeightForWidth(width)
    height = height if height >= 0 else layout.totalSizeHint().height()
    if body:
        height += body.height_wanted(width - sides) - body.sizeHint().height()
        if height > room.height() or not dialog.isVisible():
            bar = body.verticalScrollBar().sizeHint().width()
            least = body.content.minimumSizeHint().width() + sides + bar
            width = min(max(width, least), room.width())
    wanted = QRect(now.topLeft(), QSize(width, min(max(height, now.height()), room.height())))
    if not dialog.isVisible():
        dialog.resize(wanted.size())
        return
    wanted.moveBottomRight(now.bottomRight())
    corner = room.united(now).topLeft()
    wanted.setTopLeft(QPoint(max(wanted.left(), corner.x()), max(wanted.top(), corner.y())))
    if wanted != now:
        dialog.setGeometry(wanted)


def keep_on_screen(dialog: QDialog) -> None:
    room, now = room_for(dialog), dialog.geometry()
    wanted = QRect(now.topLeft(), now.size().boundedTo(room.size()))
    wanted.moveLeft(max(room.left(), min(wanted.left(), room.right() + 1 - wanted.width())))
    top = max(wanted.top(), room.top() + em(_HEADROOM))
    wanted.moveTop(max(room.top(), min(top, room.bottom() + 1 - wanted.height())))
    if wanted != now:
        dialog.setGeometry(wanted)
