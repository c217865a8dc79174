"""What a game's pages may know and must give, and the parts that all games print alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from desktop.kit.painting.colours import PAPER
from desktop.kit.painting.portrait import paint_portrait
from desktop.kit.paper.blocks import GAP, Block, Drawing, Either, Later, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.parts import (
    PencilLines,
    caption,
    inset,
    paint_frame,
    paint_heavy_rule,
    section,
)
from desktop.kit.paper.text import (
    ASIDE,
    BODY,
    CAPTION,
    HEADING,
    HINT,
    SMALL,
    STRONG,
    SUBTITLE,
    TITLE,
    Style,
    Text,
    entry,
    flush_right,
    prose,
    width_of,
)
from desktop.kit.portraits import portrait_image
from models.rules.game import Urgency
from models.rules.games import GAMES, description_of, health_of
from models.rules.plans import Plan
from models.rules.possessions import Possession
from models.rules.records import Character, Party
from models.rules.words import dotted
from models.services import Campaign
from models.services.players import PlayersView, players_view

_S = TypeVar("_S", bound=Character)
_P = TypeVar("_P", bound=Party)
_R = TypeVar("_R", bound=Possession)


@dataclass(frozen=True)
class Include:
    """What the GM may leave out. Pages are handed to players, so secrets must be asked for."""

    portraits: bool = True
    notes: bool = True
    private_notes: bool = False
    plan: bool = True


@dataclass(frozen=True)
class Context:
    campaign: Campaign
    pages_for: "Callable[[str], GamePages[Any, Any]]"
    """Gives a game's pages for its key."""
    include: Include = Include()
    plans: Mapping[str | None, Plan] = field(default_factory=dict)
    """By party: those made on the GM's own terms. The rest are made on the usual ones."""

    @property
    def view(self) -> PlayersView:
        return players_view(self.campaign, private_notes=self.include.private_notes)

    def masthead(self, sheet: Character, *rows: Block, side: float = 88) -> Block:
        """The top of a sheet: the portrait, the name and rows of fields."""
        game = GAMES[sheet.game]
        state = game.health(sheet).words if sheet.name else ""
        words = Stack([title(sheet.name, game.title, state), *rows], 4)
        if not self.include.portraits:
            return words
        return Row([self._portrait(sheet, side), words], (side, FILL), gap=16)

    def card_head(self, sheet: Character | Possession) -> Block:
        def sized(width: float) -> Block:
            return Text(sheet.name, SUBTITLE if width_of(sheet.name, SUBTITLE) < width else STRONG)

        facts = Row([Text(description_of(sheet), ASIDE), _state(sheet)], (FILL, 130))
        words = Padded(Stack([Later(sized), facts]), below=3, behind=paint_heavy_rule)
        if not (self.include.portraits and isinstance(sheet, Character) and sheet.portrait):
            return words
        return Row([self._portrait(sheet, 48), words], (48, FILL))

    def notes(self, record: Character | Possession | Party, stretch: int = 1) -> Block:
        """The sections of notes, with lines for more."""
        notes, private = self._notes(record)
        lines = PencilLines(stretch, least=0 if notes else 1)

        def both(style: Style) -> Block:
            secrets = section("Private notes", inset(prose(private, style)), note="for the GM")
            return Stack([section("Notes", inset(prose(notes, style)), lines), secrets], GAP)

        # Smaller type is better than another page for the last few lines.
        return Either(both(BODY), Either(both(SMALL), both(BODY)))

    def brief_notes(self, record: Character | Possession | Party) -> Block:
        found = zip(("Notes", "Private notes"), self._notes(record), strict=True)
        return Stack([entry(name, words, SMALL) for name, words in found if words], 3)

    def card_notes(self, sheet: Character | Possession) -> Block:
        """Pages of notes would turn one card into a deck, so those are left to the sheet."""
        pointer = Text("The notes are on the full sheet.", HINT)
        return Either(self.brief_notes(sheet), Either(pointer, Stack(())))

    def _notes(self, record: Character | Possession | Party) -> tuple[str, str]:
        private = "" if isinstance(record, Party) else record.private_notes
        return (
            record.notes.strip() if self.include.notes else "",
            private.strip(),
        )

    def _portrait(self, sheet: Character, side: float) -> Block:
        def paint(painter: QPainter, rect: QRectF) -> None:
            image = portrait_image(self.campaign, sheet.portrait)
            paint_portrait(painter, rect, image, sheet.name, PAPER)

        return Drawing(side, paint if sheet.name else paint_frame)


def title(name: str, kind: str, state: str = "") -> Block:
    """A page's title, with what kind of page it is at the right. A long one is set smaller."""
    corner = Padded(
        Stack([flush_right(kind.upper(), CAPTION), flush_right(state, STRONG)]), above=6
    )
    corner_width = max(width_of(kind.upper(), CAPTION), width_of(state, STRONG)) + 4

    def build(width: float) -> Block:
        if not name:
            return Row([Padded(caption("Name"), above=27), corner], (FILL, corner_width))
        fits = width_of(name, TITLE) < width - corner_width - GAP
        words = Text(name, TITLE) if fits else Padded(Text(name, SUBTITLE), above=12)
        return Row([words, corner], (FILL, corner_width))

    return Padded(Later(build), below=4, behind=paint_heavy_rule, least=TITLE.pitch + 4)


def overview_head(sheet: Character | Possession, facts: Sequence[str] = ()) -> Block:
    """The first line of a character in the overview."""
    about = dotted(
        description_of(sheet), *facts, sheet.player if isinstance(sheet, Character) else ""
    )
    name_style = SUBTITLE._replace(size=18, pitch=22)
    name_width = min(360, width_of(sheet.name, name_style) + 4)
    cells: list[Block] = [
        Text(sheet.name, name_style),
        Padded(Text(about, ASIDE), above=2),
        _state(sheet),
    ]
    return Row(cells, (name_width, FILL, 170))


def _state(sheet: Character | Possession) -> Block:
    health = health_of(sheet)
    if health.urgency is Urgency.WELL:
        return flush_right(health.words, ASIDE)
    return flush_right(health.words.upper(), HEADING._replace(size=12, spacing=0.4))


@dataclass(frozen=True)
class VehiclePages(Generic[_R]):
    """How a game prints what its parties own."""

    sheet: Callable[[Context, _R], Block]
    overview: Callable[[Context, _R], Block]
    card: Callable[[Context, _R], Block]


@dataclass(frozen=True)
class GamePages(Generic[_S, _P]):
    """What a game gives the renderer."""

    sheet: Callable[[Context, _S], Block]
    overview: Callable[[Context, _S], Block]
    """A character's few lines in the party overview."""
    card: Callable[[Context, _S], Block]
    party_facts: Callable[[Context, _P], str]
    """The line under a party's name in the overview."""
    reference: Callable[[Context], Block]
    blanks: Mapping[str, Callable[[Context], Block]]
    """By kind, such as `character`."""
    party_sheet: Callable[[Context, _P], Block] | None = None
    party_tables: Callable[[Context, _P], Block | None] = lambda *_: None
    """What follows a party's members in the overview."""
    vehicles: VehiclePages[Any] | None = None
    blank_sets: Mapping[str, Mapping[str, Callable[[Context], Block]]] = field(default_factory=dict)
    """Sheets that are filled in as far as a choice decides: by its kind, such as `playbook`, and
    then by its name."""


@dataclass(frozen=True)
class Leaflet:
    """Pages for the GM that a game's own screen prints, such as a prepared encounter."""

    title: str
    build: Callable[[Context], Block]
