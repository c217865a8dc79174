"""What a game gives the window."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QMimeData, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from desktop.kit.commands import Command, Found
from desktop.kit.desk import Desk
from desktop.kit.item_models.drags import Belonging
from desktop.kit.painting.colours import Colours
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.rules.values import Value
from models.services import Campaign, clock

if TYPE_CHECKING:
    from desktop.kit.paper.context import GamePages
    from desktop.kit.plan_terms import TermsPanel

_S = TypeVar("_S", bound=Character)
_P = TypeVar("_P", bound=Party)
_O = TypeVar("_O", bound=Possession)

Tabs = Mapping[str, Callable[[Desk, str], QWidget]]
"""By title. Each is built, for the id of the page's record, when it is first shown."""


class DialogPart(QWidget):
    """A game's part of a shared dialog. The dialog rehearses `perform` whenever it is `edited`."""

    edited = Signal()

    def waiting_for(self) -> str:
        """What the GM must still enter, if anything."""
        return ""

    def perform(self) -> None:
        raise NotImplementedError


class ChecksPart(DialogPart):
    """The checks that time has earned."""

    parties: Collection[str | None] = ()
    """Those whose members may roll. The dialog sets it before each `perform`."""


class PossessionUi(Value, Generic[_O], frozen=True):
    """The card and the page of what a party owns. The fields are as in `GameUi`."""

    paint_card: Callable[[QPainter, QRectF, _O, Campaign, Colours], None]
    commands: Callable[[Desk, _O], Sequence[Command]]
    sheet_tabs: Tabs
    new: Callable[[Desk, str], object]
    """Opens the creation flow, for a party's id."""
    icon: str
    """Stands where a character has a portrait."""
    card_spots: Callable[[Desk, QRectF, _O], Sequence[tuple[QRectF, Command]]] = lambda *_: ()


class GameUi(Value, Generic[_S, _P], frozen=True):
    paint_card: Callable[[QPainter, QRectF, _S, Campaign, Colours], None]
    """The card between its heading and its buttons."""
    commands: Callable[[Desk, _S], Sequence[Command]]
    sheet_tabs: Tabs
    new_character: Callable[[Desk, str], object]
    """Opens the creation flow, for a party's id."""
    party_summary: Callable[[Campaign, _P], str]
    party_commands: Callable[[Desk, _P], Sequence[Command]]
    party_tabs: Tabs
    roller: Callable[[Desk], DialogPart]
    house_rules: Callable[[Desk], QWidget]
    plan_terms: Callable[[Desk, str | None], "TermsPanel"]
    """The planner's inputs, for a party's id."""
    receive: Callable[[Desk, Belonging, str], object]
    """Gear or money has been dropped on the character with this id."""
    pages: Callable[[], "GamePages[_S, _P]"]
    """What it prints."""
    card_spots: Callable[[Desk, QRectF, _S], Sequence[tuple[QRectF, Command]]] = lambda *_: ()
    """The boxes and clocks that take a click, in the rectangle that `paint_card` is given."""
    buttons_follow_others: bool = False
    """Whether a change to one character can change the buttons on another's card."""
    around_board: Callable[[Desk, str, QWidget], QWidget] = lambda desk, party_id, board: board
    """The Board tab of a party: the board of cards, with whatever the game sets beside it."""
    possessions: PossessionUi[Any] | None = None
    offer_drop: Callable[[Desk, QMimeData, str | None, str], Command | None] = lambda *_: None
    """What the game would do with a drop on a party, or on its member with this id, if any."""
    begin_game_session: Callable[[Desk, str], object] = lambda desk, party_id: (
        clock.begin_game_session(desk.campaign)
    )
    """Counts the next game session, with whatever this party rolls for it."""
    end_game_session: Callable[[Desk, str], object] | None = None
    counts_encounters: bool = False
    """Whether the clock, the toolbar and the journal speak of encounters."""
    find: Callable[[Desk, str], Iterable[Found]] = lambda desk, text: ()
    """What has every word of the text, beside characters, parties and possessions."""
    due_checks: Callable[[Desk, bool], ChecksPart] | None = None
    """The checks that time has earned. The flag says that an encounter has just ended."""


UiFor = Callable[[str], GameUi[Any, Any]]
"""Gives the `GameUi` for a game's key. The shell hands this to the features."""
