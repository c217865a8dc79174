"""A character in brief: in the party overview, and on a card."""

from desktop.games.scum_and_villainy.card import describe_crew
from desktop.games.scum_and_villainy.printing import harm
from desktop.kit.paper.blocks import Block, Padded, Stack
from desktop.kit.paper.columns import FILL, Row
from desktop.kit.paper.context import Context, overview_head
from desktop.kit.paper.gauges import dots
from desktop.kit.paper.parts import PencilLines, caption, paint_rule
from desktop.kit.paper.text import FINE, SMALL, Text, entry
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.downtime import activities_left
from models.rules.scum_and_villainy.sheet import ACTIONS, ATTRIBUTES, Sheet
from models.rules.words import counted, dotted
from models.services.scum_and_villainy.crew import crew_of

_BEST_ACTIONS = 3


def party_facts(context: Context, crew: Crew) -> str:
    return describe_crew(context.campaign, crew)


def overview(context: Context, sheet: Sheet) -> Block:
    crew, actions = crew_of(context.campaign, sheet), sheet.actions
    rated = (action for action in ACTIONS if action != "Doctor" and actions.rating(action))
    best = [*sorted(rated, key=actions.rating, reverse=True)[:_BEST_ACTIONS], "Doctor"]
    left = activities_left(sheet, crew, context.campaign.state(State))
    allowed = (
        f"{counted(left, 'free activity', 'free activities')} left"
        if crew and crew.in_downtime and sheet.in_play
        else ""
    )
    pools = [
        entry("Best", dotted(*(f"{each} {actions.rating(each)}d" for each in best[:-1])), FINE),
        entry(
            "Resist", dotted(*(f"{each} {actions.attribute(each)}d" for each in ATTRIBUTES)), FINE
        ),
        entry("Doctor", dotted(f"{actions.doctor}d", allowed), FINE),
    ]
    trauma = entry("Trauma", harm.name_traumas(sheet) or "none", FINE)
    cells = [
        harm.brief_harm(sheet),
        Stack([harm.brief_stress(sheet, crew, 17), trauma, harm.armor(sheet, FINE)], 1),
        Stack(pools, 1),
    ]
    head = overview_head(sheet, [f"{sheet.cred} cred"])
    return Stack([head, Row(cells, (FILL, 215, 255), gap=18), harm.beyond_the_tracker(sheet)], 2)


def card(context: Context, sheet: Sheet) -> Block:
    crew = crew_of(context.campaign, sheet)
    lists = {
        "Trauma": harm.name_traumas(sheet),
        "Abilities": ", ".join(each.name for each in sheet.abilities),
        "Carries": ", ".join(each.name for each in sheet.items if each.carried),
        "Vice": dotted(sheet.vice, sheet.purveyor),
    }
    attributes = Row([_attribute(sheet, name) for name in ATTRIBUTES], gap=14)
    return Stack(
        [
            context.card_head(sheet),
            Padded(attributes, below=4, behind=paint_rule),
            harm.brief_harm(sheet),
            harm.beyond_the_tracker(sheet),
            Row([harm.brief_stress(sheet, crew, 16), harm.armor(sheet, FINE)], (FILL, 198)),
            Stack([entry(name, words, SMALL) for name, words in lists.items() if words], 1),
            context.card_notes(sheet),
            PencilLines(least=0),
        ],
        6,
    )


def _attribute(sheet: Sheet, name: str) -> Block:
    lines = [
        Row([dots(sheet.actions.rating(action), 3, 13), Text(action, FINE)], (39, FILL), gap=4)
        for action in ATTRIBUTES[name]
    ]
    return Stack([caption(f"{name} {sheet.actions.attribute(name)}"), *lines])
