"""The full character sheet."""

from collections.abc import Iterable, Sequence

from desktop.games.scum_and_villainy.printing import harm, reminders
from desktop.kit.paper.blocks import GAP, Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Columns, Row
from desktop.kit.paper.context import Context
from desktop.kit.paper.gauges import BOX, boxes, clocks_section, dots, labelled, ticked
from desktop.kit.paper.parts import PencilLines, fields, inset, listing, ruled, section
from desktop.kit.paper.text import (
    ASIDE,
    BODY,
    FINE,
    HINT,
    LABEL,
    SMALL,
    STRONG,
    Text,
    entry,
    flush_right,
)
from models.rules.scum_and_villainy.abilities.book import describe_ability
from models.rules.scum_and_villainy.character.giving import lifestyle
from models.rules.scum_and_villainy.character.playbooks import (
    GEAR,
    Playbook,
    own_items,
)
from models.rules.scum_and_villainy.character.triggers import xp_triggers
from models.rules.scum_and_villainy.crew import Crew, Maxima, State
from models.rules.scum_and_villainy.downtime import EXTRA_ACTIVITY_CRED, free_activities
from models.rules.scum_and_villainy.job.armor import load_allowed
from models.rules.scum_and_villainy.sheet import ATTRIBUTES, Ability, Item, Load, Sheet, Standing
from models.rules.words import dotted, same_name
from models.services.scum_and_villainy.crew import crew_of

NAME_WIDTH = 76
_MOST_DOTS = 8


def full_sheet(context: Context, sheet: Sheet, choices: Sequence[str] = ()) -> Block:
    """`choices` are abilities to tick, for a sheet that is yet to be filled in."""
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
    people = Stack(
        [
            listing("Friends", friends),
            listing("Assets", assets),
            reminders.teamwork(),
            reminders.bonus_dice(),
        ],
        GAP,
    )
    right = [
        abilities(context, "Abilities", sheet.abilities, choices),
        Columns([_items(sheet, crew, state.maxima), people], (1.2 * FILL, FILL)),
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


def playbook_sheet(playbook: Playbook, context: Context) -> Block:
    """Blank, but for what the playbook decides."""
    starting = (Ability(playbook.starting_ability),)
    sheet = Sheet(name="", playbook=playbook.name, actions=playbook.dots, abilities=starting)
    return full_sheet(context, sheet, playbook.abilities)


def abilities(
    context: Context, name: str, owned: Iterable[Ability], choices: Sequence[str] = ()
) -> Block:
    own = context.campaign.state(State).abilities
    if not choices:
        lines = [entry(each.name, describe_ability(each, own), SMALL) for each in owned]
        return listing(name, lines, stretch=2)

    def line(ability: Ability, marked: int) -> Block:
        words = entry(ability.name, describe_ability(ability, own), FINE)
        return Row([Padded(boxes(marked, 1, 14), above=2), words], (16, FILL), gap=4)

    offered = [*(line(each, 1) for each in owned), *(line(Ability(each), 0) for each in choices)]
    return section(name, inset(*offered, gap=2))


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
    xp, earned = (
        tally("XP", sheet.experience.playbook, maxima.playbook_xp),
        xp_triggers(sheet.playbook),
    )
    dots_from = ", ".join(sheet.granted_dots)
    granted = Text(f"Has taken the dot of {dots_from}", HINT) if dots_from else None
    inside = inset(xp, *reminders.triggers(earned), granted, gap=1)
    return section("Playbook", inside, note="1 xp each, 2 if repeated")


def _money(sheet: Sheet, maxima: Maxima) -> Block:
    cred, stash = tally("Cred", sheet.cred, maxima.cred), tally("Stash", sheet.stash, maxima.stash)
    note = f"lifestyle {lifestyle(sheet)}" if sheet.name else ""
    return section(
        "Cred and stash", inset(cred, Row([stash], (NAME_WIDTH + 5 + 10 * BOX,))), note=note
    )


def _downtime(sheet: Sheet, crew: Crew | None, state: State) -> Block:
    free = tally(
        "Activities",
        len(sheet.activities),
        free_activities(crew, state) + len(sheet.granted_activities),
    )
    trained = f"trained {', '.join(sheet.trained)}" if sheet.trained else ""
    taken = Text(dotted(*sheet.activities, trained, *sheet.granted_activities), SMALL)
    note = (
        "in downtime now" if crew and crew.in_downtime else f"then {EXTRA_ACTIVITY_CRED} cred each"
    )
    return section("Downtime", inset(free, taken), PencilLines(least=0), note=note)


def _items(sheet: Sheet, crew: Crew | None, maxima: Maxima) -> Block:
    def line(item: Item) -> Block:
        return Row(
            [ticked(item.name, item.carried, SMALL), flush_right(str(item.load), ASIDE)], (FILL, 16)
        )

    loads = [
        ticked(
            f"{load.capitalize()} {load_allowed(sheet, crew, maxima, load)}",
            bool(sheet.name) and load is sheet.load,
            LABEL,
        )
        for load in Load
    ]
    # A sheet from a file or an earlier Medbay may lack its playbook's items.
    lacking = [
        own
        for own in own_items(sheet.playbook)
        if not any(same_name(own.name, item.name) for item in sheet.items)
    ]
    rows = [ruled(line(item), least=18) for item in (*lacking, *(sheet.items or GEAR))]
    head = Padded(inset(Row(loads, gap=0)), below=4)
    carried = (
        f"load {sheet.load_carried} of {load_allowed(sheet, crew, maxima)}"
        if sheet.name
        else "load"
    )
    return section("Items", head, *rows, PencilLines(least=0), note=carried)
