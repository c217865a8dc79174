"""Dialogs that rehearse their action as it is filled in, and so show its result beforehand."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt, SignalInstance
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QDialog,
    QFrame,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from desktop.kit.controls.basics import GRID, STRETCH, Part, button, column, em, label, row
from desktop.kit.controls.tab_order import follow_layout
from desktop.kit.desk import Desk
from desktop.kit.dialogs.fitting import (
    Body,
    fit,
    is_short,
    keep_on_screen,
    lay_out_hidden,
    let_body_scroll,
    room_for,
)
from models.rules.refusal import Limit
from models.services import CampaignError, LimitReached, Refusal

_P = ParamSpec("_P")
_D = TypeVar("_D", bound=QDialog)
_MOST_LINES = 7
_LINES_ON_A_SHORT_SCREEN = 4
_WIDE = 40  # lines of text; from here on the result stands beside the buttons
_LINES_RESERVED = 3  # so that a usual result needs no more room than the dialog opened with


class Dialog(QDialog):
    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(desk.front)
        self.desk, self.campaign = desk, desk.campaign
        self._body: Body | None = None
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    @classmethod
    def ask(cls: Callable[_P, _D], *arguments: _P.args, **keywords: _P.kwargs) -> _D:
        """Opens it over the window. It takes what the dialog's constructor takes."""
        dialog = cls(*arguments, **keywords)
        dialog.open()
        return dialog

    def order_tabs(self) -> None:
        """Called before each move by Tab, since a dialog's inputs come and go."""
        follow_layout(self)

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.order_tabs()
        return super().focusNextPrevChild(forward)

    def setVisible(self, visible: bool) -> None:
        opening = visible and not self.isVisible()
        if opening:
            self.ensurePolished()
            lay_out_hidden(self)
            sized = self.testAttribute(Qt.WidgetAttribute.WA_Resized)
            size = self.size() if sized else self.sizeHint()
            if self._body and not sized:
                size.setHeight(0)  # the hint wraps text for a narrower dialog than this
            self.resize(size.boundedTo(room_for(self).size()))
            self.fit_to_screen()
        super().setVisible(visible)
        if opening:
            keep_on_screen(self)
            if self._body and (focused := self.focusWidget()):
                self._body.ensureWidgetVisible(focused, 0, GRID)

    def fit_to_screen(self) -> None:
        """Call it after showing further parts. What the screen has no room for then scrolls."""
        # Parts that were just shown have yet to tell the layout their sizes.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        least, room = self.minimumSizeHint(), room_for(self).size()
        if not self._body and least.boundedTo(room) != least:
            self._body = let_body_scroll(self)
            self.setMinimumSize(0, 0)
        fit(self, self._body)

    def done(self, result: int) -> None:
        self.desk.finishing_edits.emit()
        super().done(result)


class ActionDialog(Dialog):
    """A subclass builds its inputs, calls `lay_out`, and says in `perform` what they ask for."""

    def __init__(self, desk: Desk, title: str, verb: str) -> None:
        super().__init__(desk, title)
        self.preview = label(wrap=True)
        self.preview.setAccessibleName("What will happen")
        self.preview.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.limits = label(role="warning", wrap=True)
        self.overrule = QCheckBox("Overrule")
        self.overrule.setToolTip("Do it anyway. The journal records that you did.")
        self.limit_frame = QFrame()
        self.limit_frame.setProperty("role", "limit")
        self.limit_row = row(self.limits, self.overrule, margin=GRID)
        self.limit_row.setStretch(0, 1)
        self.limit_frame.setLayout(self.limit_row)
        self.apply = button(verb, self.accept, primary=True)
        self.apply.setDefault(True)
        self.cancel = button("Cancel", self.reject)
        self._refreshing = False

    def perform(self, overrule: bool) -> object:
        """Calls the services. It runs at every edit in a rehearsal, and once for real."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Brings the inputs in line with each other and the campaign, before each rehearsal."""

    def waiting_for(self) -> str:
        """What the GM must still enter, if anything. Until then only limits are shown."""
        return ""

    def show_result(self) -> None:
        """Called inside a complete rehearsal, while the campaign reads as it would afterwards."""

    def lay_out(self, *parts: Part, width: float = 22) -> None:
        """`width` is in lines of text. Every input among the parts refreshes the dialog."""
        title = () if is_short(self) else (label(self.windowTitle(), "title", wrap=True),)
        inputs = column(*title, *parts, STRETCH)
        inputs.setStretch(inputs.count() - 1, 0)
        self._body = Body(inputs)
        self.preview.setMinimumHeight(em(_LINES_RESERVED))
        buttons = row(STRETCH, self.cancel, self.apply)
        foot = (row if width >= _WIDE else column)(self.preview, buttons)
        foot.setStretchFactor(self.preview, 1)
        for each in (self.cancel, self.apply):
            buttons.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        layout = column(self._body, self.limit_frame, foot, margin=2 * GRID)
        layout.setStretchFactor(self._body, 1)
        layout.addStrut(min(em(width), room_for(self).width()) - 4 * GRID)
        self.setLayout(layout)
        for widget in self.findChildren(QWidget):
            if signal := _edit_signal(widget):
                signal.connect(self.refresh)
        self.desk.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        if self._refreshing:
            return
        self._refreshing = True
        try:
            self.prepare()
            self._rehearse()
        except (Refusal, CampaignError) as refusal:
            self._show([], [str(refusal)], ready=False)
        finally:
            self._refreshing = False

    def accept(self) -> None:
        self._refreshing = True  # the change that this makes is no reason to rehearse it again
        overrule = self.overrule.isChecked()
        if self.apply.isEnabled() and self.desk.run(lambda: self.perform(overrule)):
            super().accept()
        else:
            self._refreshing = False

    def done(self, result: int) -> None:
        self._refreshing = True
        super().done(result)

    def _rehearse(self) -> None:
        limits: tuple[Limit, ...] = ()
        with self.campaign.rehearsal() as action:
            try:
                with self.campaign.action(self.windowTitle()):
                    self.perform(False)
            except LimitReached as refusal:
                limits = refusal.limits
                self.perform(True)
            if not (waiting := self.waiting_for()):
                self.show_result()
        shown = tuple(limit.reason for limit in limits)  # in their frame, so not again below it
        lines = [waiting] if waiting else [n for n in action.lines if not n.endswith(shown)]
        self._show(list(map(str, limits)), lines, ready=not waiting)

    def _show(self, limits: list[str], lines: list[str], *, ready: bool) -> None:
        if len(lines) > (most := _LINES_ON_A_SHORT_SCREEN if is_short(self) else _MOST_LINES):
            lines = [*lines[: most - 1], f"… and {len(lines) - most + 1} more."]
        self.limits.setText("\n".join(limits))
        self.limit_frame.setVisible(bool(limits))
        self.preview.setText("\n".join(lines))
        self.apply.setEnabled(ready and (not limits or self.overrule.isChecked()))
        if self.isVisible():
            self.fit_to_screen()


def _edit_signal(widget: QWidget) -> SignalInstance | None:
    if isinstance(widget, QSpinBox):
        return widget.valueChanged
    if isinstance(widget, QComboBox):
        # Two weapons or two characters may share a name, so the text need not change.
        return widget.currentTextChanged if widget.isEditable() else widget.currentIndexChanged
    if isinstance(widget, QAbstractButton):
        return widget.toggled
    if isinstance(widget, QLineEdit):
        return None if isinstance(widget.parent(), QSpinBox | QComboBox) else widget.textChanged
    edited = getattr(widget, "edited", None)
    return edited if isinstance(edited, SignalInstance) else None
