"""This game's dialogs and pages, for `commands` and `ui`. Each is imported when first used."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.kit.desk import Desk
from desktop.kit.game_ui import DialogPart
from desktop.kit.item_models.drags import Belonging
from models.rules.refusal import Refusal
from models.rules.scum_and_villainy.crew import Crew
from models.rules.scum_and_villainy.sheet import Sheet

if TYPE_CHECKING:
    from desktop.kit.paper.context import GamePages
    from desktop.kit.plan_terms import TermsPanel
    from models.services.scum_and_villainy.people import Found


def harm(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.harm_dialogs import HarmDialog

    HarmDialog.ask(desk, who)


def resist(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.harm_dialogs import ResistDialog

    ResistDialog.ask(desk, who)


def action_roll(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.action_dialog import ActionRollDialog

    ActionRollDialog.ask(desk, who)


def set_up(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.action_dialog import ActionRollDialog
    from models.rules.scum_and_villainy.action_roll import Purpose

    ActionRollDialog.ask(desk, who, purpose=Purpose.SET_UP)


def gather_information(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.action_dialog import ActionRollDialog
    from models.rules.scum_and_villainy.action_roll import Purpose

    ActionRollDialog.ask(desk, who, purpose=Purpose.GATHER)


def decide_fate(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.dice.questions import CatastropheDialog

    CatastropheDialog.ask(desk, who)


def name_trauma(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.dice.questions import TraumaDialog

    TraumaDialog.ask(desk, who)


def recover(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.recovery.recover_dialog import RecoverDialog

    RecoverDialog.ask(desk, who)


def patch(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.recovery.patch_dialog import PatchDialog

    PatchDialog.ask(desk, who)


def choose_activity(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.recovery.downtime_tab import ActivityChooser

    ActivityChooser.ask(desk, who)


def advance(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.ship.advancement import AdvanceDialog

    AdvanceDialog.ask(desk, who)


def advance_crew(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.advancement import CrewAdvanceDialog

    CrewAdvanceDialog.ask(desk, crew_id)


def award_xp(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.advancement import AwardDialog

    AwardDialog.ask(desk, crew_id)


def give_cred(desk: Desk, giver_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.giving import CredDialog

    CredDialog.ask(desk, giver_id)


def choose_ship(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.ship_dialogs import ShipDialog

    ShipDialog.ask(desk, crew_id)


def start_job(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.job.start_dialog import JobDialog

    JobDialog.ask(desk, crew_id)


def take_heat(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.ship_dialogs import HeatDialog

    HeatDialog.ask(desk, crew_id)


def begin_downtime(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.downtime_dialogs import BeginDowntimeDialog

    BeginDowntimeDialog.ask(desk, crew_id)


def end_downtime(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.downtime_dialogs import EndDowntimeDialog

    EndDowntimeDialog.ask(desk, crew_id)


def new_character(desk: Desk, party_id: str) -> None:
    from desktop.games.scum_and_villainy.sheet.creation import CreationDialog

    CreationDialog.ask(desk, party_id)


def receive(desk: Desk, belonging: Belonging, receiver_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.giving import receive

    receive(desk, belonging, receiver_id)


def front_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.scum_and_villainy.sheet.front_tab import SheetTab

    return SheetTab(desk, who)


def gear_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.scum_and_villainy.sheet.gear_tab import GearTab

    return GearTab(desk, who)


def background_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.scum_and_villainy.sheet.background_tab import BackgroundTab

    return BackgroundTab(desk, who)


def ship_tab(desk: Desk, crew_id: str) -> QWidget:
    from desktop.games.scum_and_villainy.ship.ship_tab import ShipTab

    return ShipTab(desk, crew_id)


def downtime_tab(desk: Desk, crew_id: str) -> QWidget:
    from desktop.games.scum_and_villainy.recovery.downtime_tab import DowntimeTab

    return DowntimeTab(desk, crew_id)


def group_action(desk: Desk, crew_id: str, leader: str = "") -> None:
    from desktop.games.scum_and_villainy.job.group_dialog import GroupDialog

    GroupDialog.ask(desk, crew_id, leader)


def flashback(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.flashback_dialog import FlashbackDialog

    FlashbackDialog.ask(desk, who)


def crew_flashback(desk: Desk, crew_id: str) -> None:
    """For whoever is selected, or else the first of the crew."""
    members = (sheet.id for sheet in desk.campaign.members(crew_id, Sheet) if sheet.in_play)
    if not (who := next(iter((*desk.selection, *members)), "")):
        raise Refusal("Nobody is in the crew.")
    flashback(desk, who)


def fortune(desk: Desk, crew_id: str, system: str = "") -> None:
    from desktop.games.scum_and_villainy.job.fortune_dialog import FortuneDialog

    FortuneDialog.ask(desk, crew_id, system)


def use_ability(desk: Desk, who: str) -> None:
    from desktop.games.scum_and_villainy.job.ability_dialog import AbilityDialog

    AbilityDialog.ask(desk, who)


def define_ability(desk: Desk) -> None:
    from desktop.games.scum_and_villainy.controls.define_dialog import DefineDialog

    DefineDialog.ask(desk)


def end_job(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.aftermath.end_dialog import EndJobDialog

    EndJobDialog.ask(desk, crew_id)


def settle_upkeep(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.aftermath.end_dialog import UpkeepDialog

    UpkeepDialog.ask(desk, crew_id)


def session_xp(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.aftermath.xp_dialog import SessionXpDialog

    SessionXpDialog.ask(desk, crew_id)


def damage_ship(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.ship_dialogs import DamageDialog

    DamageDialog.ask(desk, crew_id)


def buy_module(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.ship_dialogs import ModuleDialog

    ModuleDialog.ask(desk, crew_id)


def repay_debt(desk: Desk, crew_id: str) -> None:
    from desktop.games.scum_and_villainy.ship.ship_dialogs import RepayDialog

    RepayDialog.ask(desk, crew_id)


def faction_turn(desk: Desk) -> None:
    from desktop.games.scum_and_villainy.sector.turn_dialog import FactionTurnDialog

    FactionTurnDialog.ask(desk)


def show_found(desk: Desk, found: "Found") -> None:
    from desktop.games.scum_and_villainy.sector.people_tab import show_found

    show_found(desk, found)


def factions_tab(desk: Desk, crew_id: str) -> QWidget:
    from desktop.games.scum_and_villainy.sector.factions_tab import FactionsTab

    return FactionsTab(desk, crew_id)


def people_tab(desk: Desk, crew_id: str) -> QWidget:
    from desktop.games.scum_and_villainy.sector.people_tab import PeopleTab

    return PeopleTab(desk, crew_id)


def roller(desk: Desk) -> DialogPart:
    from desktop.games.scum_and_villainy.dice.roller import Roller

    return Roller(desk)


def house_rules(desk: Desk) -> QWidget:
    from desktop.games.scum_and_villainy.house_rules import HouseRulesPage

    return HouseRulesPage(desk)


def plan_terms(desk: Desk, party_id: str | None) -> "TermsPanel":
    from desktop.games.scum_and_villainy.recovery.plan_terms import CrewTerms

    return CrewTerms(desk, party_id)


def pages() -> "GamePages[Sheet, Crew]":
    from desktop.games.scum_and_villainy.printing import PAGES

    return PAGES
