"""The Star Wars RPG, as the window sees it."""

from collections.abc import Iterator
from functools import partial

from desktop.games.star_wars import card, commands, opening, party_commands
from desktop.games.star_wars.catalogue.menu import browse
from desktop.games.star_wars.vehicles.ui import VEHICLE_UI, offer_drop
from desktop.kit.commands import Found
from desktop.kit.desk import Desk
from desktop.kit.game_ui import GameUi
from models.rules.star_wars.prepared import PreparedEncounter
from models.rules.words import folded


def _find(desk: Desk, text: str) -> Iterator[Found]:
    from models.services.star_wars.catalogue import catalogue_of

    words = folded(text).split()
    for plan in desk.campaign.records(PreparedEncounter):
        if all(word in folded(f"{plan.name} {plan.notes}") for word in words):
            yield Found(plan.name, "Prepared encounter", partial(opening.show_prepared, desk, plan))
    for entry in catalogue_of(desk.campaign).search(text):
        yield Found(entry.name, f"Catalogue: {entry.section.label}", partial(browse, desk, entry))


UI = GameUi(
    paint_card=card.paint_card,
    commands=commands.for_character,
    sheet_tabs={
        "Sheet": opening.front_tab,
        "Injuries": opening.injuries_tab,
        "Talents": opening.talents_tab,
        "Gear": opening.gear_tab,
        "Profile": opening.profile_tab,
    },
    new_character=opening.new_character,
    party_summary=party_commands.describe_group,
    party_commands=party_commands.for_group,
    party_tabs={
        "Encounter": opening.encounter_tab,
        "Prepared": opening.prepared_tab,
        "Infirmary": opening.infirmary_tab,
    },
    roller=opening.roller,
    house_rules=opening.house_rules,
    plan_terms=opening.plan_terms,
    pages=opening.pages,
    receive=opening.receive,
    possessions=VEHICLE_UI,
    offer_drop=offer_drop,
    begin_game_session=opening.begin_game_session,
    end_game_session=opening.end_game_session,
    find=_find,
    counts_encounters=True,
    due_checks=opening.due_checks,
)
