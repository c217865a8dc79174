"""This game's dialogs and pages, for `commands` and `ui`. Each is imported when first used."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from desktop.kit.desk import Desk
from desktop.kit.game_ui import ChecksPart, DialogPart
from desktop.kit.item_models.drags import Belonging
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Group

if TYPE_CHECKING:
    from desktop.kit.paper.context import GamePages
    from desktop.kit.plan_terms import TermsPanel
    from models.rules.star_wars.prepared import PreparedEncounter


def damage(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.fight.damage_dialogs import DamageDialog

    DamageDialog.ask(desk, who)


def heal(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.fight.damage_dialogs import HealDialog

    HealDialog.ask(desk, who)


def attack(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.fight.attack_dialog import AttackDialog

    AttackDialog.ask(desk, who)


def critical(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.fight.critical_dialog import CriticalDialog

    CriticalDialog.ask(desk, who)


def enlist(desk: Desk, who: str | None) -> None:
    from desktop.games.star_wars.fight.enlist_dialog import EnlistDialog

    EnlistDialog.ask(desk).who.choose(who)


def roll_skill(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.sheet.check_dialog import SkillCheckDialog

    SkillCheckDialog.ask(desk, who)


def treat(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.recovery.treatment_dialog import TreatmentDialog

    TreatmentDialog.ask(desk, who)


def give_dose(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.recovery.remedies_panel import give_best_dose

    give_best_dose(desk, who)


def toggle_tank(desk: Desk, patient: Sheet) -> None:
    from desktop.games.star_wars.recovery.remedies_panel import toggle_tank

    toggle_tank(desk, patient)


def desperate_repairs(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.recovery.desperate_dialog import DesperateRepairsDialog

    DesperateRepairsDialog.ask(desk, who)


def advance(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.sheet.advance_dialog import AdvanceDialog

    AdvanceDialog.ask(desk, who)


def condition(desk: Desk, who: str) -> None:
    from desktop.games.star_wars.sheet.condition_dialog import ConditionDialog

    ConditionDialog.ask(desk, who)


def destiny(desk: Desk, party_id: str) -> None:
    from desktop.games.star_wars.party_dialogs import DestinyDialog

    DestinyDialog.ask(desk, party_id)


def begin_game_session(desk: Desk, party_id: str) -> None:
    from desktop.games.star_wars.game_session_dialogs import BeginDialog

    BeginDialog.ask(desk, party_id)


def end_game_session(desk: Desk, party_id: str) -> None:
    from desktop.games.star_wars.game_session_dialogs import EndDialog

    EndDialog.ask(desk, party_id)


def award(desk: Desk, party_id: str) -> None:
    from desktop.games.star_wars.party_dialogs import AwardDialog

    AwardDialog.ask(desk, party_id)


def new_character(desk: Desk, party_id: str) -> None:
    from desktop.games.star_wars.sheet.creation import CreationDialog

    CreationDialog.ask(desk, party_id)


def receive(desk: Desk, belonging: Belonging, receiver_id: str) -> None:
    from desktop.games.star_wars.sheet.giving import receive

    receive(desk, belonging, receiver_id)


def front_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.star_wars.sheet.front_tab import SheetTab

    return SheetTab(desk, who)


def injuries_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.star_wars.sheet.injuries_tab import InjuriesTab

    return InjuriesTab(desk, who)


def talents_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.star_wars.sheet.talents_tab import TalentsTab

    return TalentsTab(desk, who)


def gear_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.star_wars.sheet.gear_tab import GearTab

    return GearTab(desk, who)


def profile_tab(desk: Desk, who: str) -> QWidget:
    from desktop.games.star_wars.sheet.profile_tab import ProfileTab

    return ProfileTab(desk, who)


def encounter_tab(desk: Desk, party_id: str) -> QWidget:
    from desktop.games.star_wars.fight.encounter_tab import EncounterTab

    return EncounterTab(desk, party_id)


def show_prepared(desk: Desk, plan: "PreparedEncounter") -> None:
    from desktop.games.star_wars.prepared.tab import show_prepared

    show_prepared(desk, plan)


def prepared_tab(desk: Desk, party_id: str) -> QWidget:
    from desktop.games.star_wars.prepared.tab import PreparedTab

    return PreparedTab(desk, party_id)


def infirmary_tab(desk: Desk, party_id: str) -> QWidget:
    from desktop.games.star_wars.recovery.infirmary_tab import InfirmaryTab

    return InfirmaryTab(desk, party_id)


def roller(desk: Desk) -> DialogPart:
    from desktop.games.star_wars.dice.roller import Roller

    return Roller(desk)


def house_rules(desk: Desk) -> QWidget:
    from desktop.games.star_wars.house_rules import HouseRulesPage

    return HouseRulesPage(desk)


def plan_terms(desk: Desk, party_id: str | None) -> "TermsPanel":
    from desktop.games.star_wars.recovery.plan_terms import GroupTerms

    return GroupTerms(desk, party_id)


def due_checks(desk: Desk, encounter_ended: bool) -> ChecksPart:
    from desktop.games.star_wars.recovery.due_checks import DueChecks

    return DueChecks(desk, encounter_ended)


def pages() -> "GamePages[Sheet, Group]":
    from desktop.games.star_wars.printing import PAGES

    return PAGES
