"""A party's page, a character's and a possession's: a header with commands, over tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from desktop.games import ui_for
from desktop.kit import theme
from desktop.kit.controls.basics import (
    GRID,
    as_label,
    button,
    column,
    em,
    label,
    row,
)
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_character, bind_party
from desktop.kit.editors.command_bar import CommandBar
from desktop.kit.painting.text import paint_text
from desktop.shell import members, roster_menus
from desktop.shell.board.view import Board
from desktop.shell.members import Member
from models.rules.games import description_of, health_of
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.rules.words import dotted
from models.services import possessions
from models.services.roster import UNASSIGNED

_R = TypeVar("_R", Party, Character)
_M = TypeVar("_M", bound=Member)
_Builders = Mapping[str, Callable[[], QWidget]]


def _notes_tab(record: Binding[_R]) -> QWidget:
    from desktop.kit.editors.notes import NotesPanel

    return NotesPanel(record)


def _possession_notes(owned: Binding[Possession]) -> QWidget:
    from desktop.kit.editors.notes import possession_notes

    return possession_notes(owned)


def _portrait(sheet: Binding[Character]) -> QWidget:
    from desktop.kit.editors.portrait import PortraitWidget

    return PortraitWidget(sheet)


class Page(QWidget):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self._builders: dict[str, Callable[[], QWidget]] = {}
        self._built: dict[str, QWidget] = {}
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.subtitle = _Subtitle()
        self.tabs = QTabWidget(self)
        self.tabs.tabBar().setAcceptDrops(True)
        self.tabs.tabBar().setChangeCurrentOnDrag(True)

    @property
    def content(self) -> QWidget:
        """The widget of the tab on show."""
        return self._built[list(self._builders)[self.tabs.currentIndex()]]

    def show_tab(self, title: str) -> None:
        titles = list(self._builders)
        self.tabs.setCurrentIndex(titles.index(title) if title in titles else 0)

    def _lay_out(self, header: QHBoxLayout, tabs: _Builders) -> None:
        self._builders = dict(tabs)
        for title in tabs:
            self.tabs.addTab(QWidget(), as_label(title))
        self.setLayout(column(header, self.tabs, spacing=GRID // 2))
        self.show_tab(self._desk.tab)
        self._build_tab(self.tabs.currentIndex())
        self.tabs.currentChanged.connect(self._build_tab)

    def _build_tab(self, number: int) -> None:
        title = self._desk.tab = list(self._builders)[number]
        if title not in self._built and (frame := self.tabs.widget(number)):
            self._built[title] = self._builders[title]()
            layout = column(self._built[title])
            layout.setContentsMargins(0, GRID // 2, 0, 0)
            frame.setLayout(layout)


class PartyPage(Page):
    def __init__(self, desk: Desk, party_id: str | None, parent: QWidget) -> None:
        super().__init__(desk, parent)
        self.board = Board(desk, party_id)
        tabs: dict[str, Callable[[], QWidget]] = {"Board": lambda: self.board}
        if party_id is None:
            self._starter = button(
                "New party…", partial(roster_menus.new_party, desk), primary=True
            )
            self._starter.setParent(self)  # or showing it would open a window
            titles = column(label(UNASSIGNED, "title"), self.subtitle, spacing=0)
            header = row(titles, self._starter)
            self._offer_a_first_party()
            desk.changed.connect(self._offer_a_first_party)
        else:
            party = bind_party(desk, self, party_id, Party)
            ui = ui_for(party.value.game)
            bar = CommandBar(desk, roster_menus.fill_party_menu)
            party.watch(lambda now: self.subtitle.setText(ui.party_summary(desk.campaign, now)))
            party.watch(lambda now: bar.show_commands(ui.party_commands(desk, now)))
            name = party.title(lambda p: p.name)
            header = row(column(name, self.subtitle, spacing=0), bar)
            tabs["Board"] = partial(ui.around_board, desk, party_id, self.board)
            tabs |= {
                title: partial(build, desk, party_id) for title, build in ui.party_tabs.items()
            }
            tabs["Notes"] = partial(_notes_tab, party)
        header.setStretch(0, 1)
        self._lay_out(header, tabs)
        self.tabs.currentChanged.connect(self._pass_keys)
        self._pass_keys()

    def _pass_keys(self) -> None:
        """The keys go to the board, or to the list that the tab on show names for them."""
        takes_keys = self.content is self.board or self.content.focusProxy() is not None
        self.setFocusProxy(self.content if takes_keys else None)  # type: ignore[arg-type]
        if takes_keys and self.isVisible() and not self.tabs.tabBar().hasFocus():
            self.content.show()
            self.setFocus(Qt.FocusReason.OtherFocusReason)

    def _offer_a_first_party(self) -> None:
        first = not self._desk.campaign.parties()
        self.subtitle.setText("Begin with a party." if first else "Characters in no party")
        self._starter.setVisible(first)


class _MemberPage(Page):
    def _fill(self, sheet: Binding[_M], picture: QWidget, last_tabs: _Builders) -> None:
        desk, ui = self._desk, members.ui_of(sheet.value)
        back = button("", lambda: desk.show_party(desk.party_id), flat=True)
        back.setIcon(theme.icon("back"))
        back.setAccessibleName("Back to the party")
        back.setToolTip("Back to the party (Esc)")
        bar = CommandBar(desk, roster_menus.fill_character_menu)

        def describe(now: Member) -> None:
            words = description_of(now), health_of(now).words
            self.subtitle.setText(dotted(*words))
            bar.show_commands(ui.commands(desk, now))

        sheet.watch(describe)
        name = sheet.title(lambda s: s.name)
        header = row(back, picture, column(name, self.subtitle, spacing=0), bar)
        header.setStretch(2, 1)
        tabs = {
            title: partial(build, desk, sheet.value.id) for title, build in ui.sheet_tabs.items()
        }
        self._lay_out(header, {**tabs, **last_tabs})


class SheetPage(_MemberPage):
    def __init__(self, desk: Desk, character_id: str, parent: QWidget) -> None:
        super().__init__(desk, parent)
        sheet = bind_character(desk, self, character_id, Character)
        self._fill(sheet, _portrait(sheet), {"Notes": partial(_notes_tab, sheet)})


class PossessionPage(_MemberPage):
    def __init__(self, desk: Desk, possession_id: str, parent: QWidget) -> None:
        super().__init__(desk, parent)
        owned = Binding(
            desk,
            self,
            partial(possessions.get, desk.campaign, possession_id),
            partial(possessions.edit, desk.campaign, possession_id),
        )
        picture = QLabel()
        picture.setPixmap(members.icon_of(owned.value).pixmap(em(2), em(2)))
        self._fill(owned, picture, {"Notes": partial(_possession_notes, owned)})


class _Subtitle(QLabel):
    """One line, which gives way to the page's buttons."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(3, 0, 0, 0)  # in line with the title's text
        with QPainter(self) as painter:
            paint_text(painter, area, self.text(), theme.colours().muted)
