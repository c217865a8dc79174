"""The full character sheet."""

from collections.abc import Iterable

from desktop.games.scum_and_villainy.printing import harm
from desktop.kit.paper.blocks import GAP, Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Columns, Row
from desktop.kit.paper.context import Context
from desktop.kit.paper.gauges import BOX, boxes, clocks_section, dots, labelled, ticked
from desktop.kit.paper.parts import PencilLines, fields, inset, listing, ruled, section
from desktop.kit.paper.text import (
    ASIDE,
    BODY,
    HINT,
    LABEL,
    SMALL,
    STRONG,
    Text,
    dotted,
    entry,
    flush_right,
)
from models.rules.scum_and_villainy.character.playbooks import GEAR, playbook_named
from models.rules.scum_and_villainy.crew import Crew, Maxima, State
from models.rules.scum_and_villainy.downtime import EXTRA_ACTIVITY_CRED, free_activities
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Ability, Item, Load, Sheet, Standing
from models.services.scum_and_villainy.crew import crew_of

NAME_WIDTH = 76
_MOST_DOTS = 8


def full_sheet(context: Context, sheet: Sheet) -> Block:
    crew, state = crew_of(context.campaign, sheet), context.campaign.state(State)
    left = [
        *(_attribute(sheet, name, state.maxima) for name in ATTRIBUTES),
        _playbook_xp(sheet, state.maxima),
        _money(sheet, state.maxima),
        _downtime(sheet, crew, state),
    ]
    friends = [
        Row(
            [
                Text(each.name),
                flush_right(each.standing if each.standing is not Standing.FRIEND else "", ASIDE),
            ],
            (FILL, 36),
        )
        for each in sheet.friends
    ]
    assets = [entry(each.name, f"quality {each.quality}") for each in sheet.assets]
    people = Stack([listing("Friends", friends), listing("Assets", assets)], GAP)
    right = [
        abilities("Abilities", sheet.abilities),
        Columns([_items(sheet, state.maxima), people], (1.2 * FILL, FILL)),
        clocks_section(sheet.clocks),
        context.notes(sheet),
    ]
    return Stack(
        [
            context.masthead(sheet, *_identity(sheet, crew), side=128),
            harm.tracker(sheet),
            harm.endurance(sheet, crew),
            Columns([Stack(left, GAP), Stack(right, GAP)], (290, FILL)),
        ],
        GAP + 2,
    )


def blank_sheet(context: Context) -> Block:
    """Having no name is what marks a sheet as blank."""
    return full_sheet(context, Sheet(name=""))


def abilities(name: str, owned: Iterable[Ability]) -> Block:
    return listing(name, [entry(each.name, each.note) for each in owned], stretch=2)


def tally(name: str, value: int, most: int, pitch: float = BOX) -> Block:
    """Boxes, and the figure too where it has outgrown them."""
    return labelled(
        name + (f" {value}" if value > most else ""), boxes(value, most, pitch), NAME_WIDTH
    )


def _identity(sheet: Sheet, crew: Crew | None) -> list[Block]:
    first = {
        "Playbook": sheet.playbook,
        "Heritage": sheet.heritage,
        "Background": sheet.background,
        "Crew": crew.name if crew else "",
        "Player": sheet.player,
    }
    second = {
        "Alias": sheet.alias,
        "Look": sheet.look,
        "Vice and purveyor": dotted(sheet.vice, sheet.purveyor),
    }
    return [fields(first), fields(second)]


def _attribute(sheet: Sheet, name: str, maxima: Maxima) -> Block:
    def action(action: str) -> Block:
        rating = sheet.actions.rating(action)
        marks = dots(rating, min(_MOST_DOTS, max(maxima.action, rating)), BOX)
        return ruled(labelled(action, marks, NAME_WIDTH, STRONG if rating else BODY), least=22)

    xp = tally("XP", sheet.experience.on(name), maxima.xp(name))
    resist = f"resist with {sheet.actions.attribute(name)}d" if sheet.name else ""
    return section(name, *map(action, ATTRIBUTES[name]), inset(xp), note=resist)


def _playbook_xp(sheet: Sheet, maxima: Maxima) -> Block:
    book = playbook_named(sheet.playbook)
    theme = Text(f"Theme: {book.xp_theme}", HINT) if book else None
    return section(
        "Playbook", inset(tally("XP", sheet.experience.playbook, maxima.playbook_xp), theme)
    )


def _money(sheet: Sheet, maxima: Maxima) -> Block:
    cred, stash = tally("Cred", sheet.cred, maxima.cred), tally("Stash", sheet.stash, maxima.stash)
    return section("Cred and stash", inset(cred, Row([stash], (NAME_WIDTH + 5 + 10 * BOX,))))


def _downtime(sheet: Sheet, crew: Crew | None, state: State) -> Block:
    free = tally("Activities", len(sheet.activities), free_activities(crew, state))
    trained = f"trained {', '.join(sheet.trained)}" if sheet.trained else ""
    taken = Text(dotted(*sheet.activities, trained), SMALL)
    note = (
        "in downtime now" if crew and crew.in_downtime else f"then {EXTRA_ACTIVITY_CRED} cred each"
    )
    return section("Downtime", inset(free, taken), PencilLines(least=0), note=note)


def _items(sheet: Sheet, maxima: Maxima) -> Block:
    def line(item: Item) -> Block:
        return Row(
            [ticked(item.name, item.carried), flush_right(str(item.load), ASIDE)], (FILL, 16)
        )

    loads = [
        ticked(
            f"{load.capitalize()} {maxima.load(load)}",
            bool(sheet.name) and load is sheet.load,
            LABEL,
        )
        for load in Load
    ]
    rows = [ruled(line(item), least=21) for item in sheet.items or GEAR]
    head = Padded(inset(Row(loads, gap=0)), below=4)
    carried = f"load {sheet.load_carried} of {maxima.load(sheet.load)}" if sheet.name else "load"
    return section("Items", head, *rows, PencilLines(least=0), note=carried)
