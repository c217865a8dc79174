"""Rolling a weapon, spending the roll, and applying its hits."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.dice.critical_rolls import CriticalRolls
from desktop.games.star_wars.dice.dialogs import CheckDialog
from desktop.games.star_wars.dice.spend_panel import SpendPanel
from desktop.games.star_wars.fight.attack_inputs import AttackInputs
from desktop.games.star_wars.fight.target_panel import TargetPanel
from desktop.games.star_wars.parts import blast_victims, is_on
from desktop.kit.controls.basics import STRETCH, column, holder, panel, tick
from desktop.kit.desk import Desk
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.sheet import Sheet, Weapon
from models.rules.star_wars.spends import Deed
from models.services.star_wars import attacks as services


class AttackDialog(CheckDialog):
    def __init__(self, desk: Desk, attacker_id: str, weapon_index: int | None = None) -> None:
        inputs = AttackInputs(desk, attacker_id, weapon_index)
        super().__init__(desk, stats.does(inputs.attacker, "attacks"), "Apply")
        self.inputs = inputs
        self.victim = TargetPanel()
        self.spends = SpendPanel()
        self.engaged = blast_victims()
        self.while_down = tick("Already down: inflict a critical")
        self.while_down.hide()
        self.rolls = CriticalRolls(desk)
        self.figures: QWidget | None = None
        self._unknown: Weapon | None = None
        self._before: Sheet | None = None
        self._others: list[Sheet] = []

        self._dice = holder(column(self.extras, 4, self.check, self.rolls, spacing=4))
        self._figures_place = column()
        roll = panel("", self.inputs, self._figures_place, self._dice, STRETCH)
        victim = panel("", self.victim, self.while_down)
        self.lay_out_beside(roll, victim, self.spends, self.engaged)
        self.leave_room_to_spend(self.spends)
        if self.figures:
            self.figures.setFocus()

    @property
    def attack(self) -> services.Attack:
        return replace(
            self.inputs.attack,
            adjustments=self.extras.adjustments,
            engaged=self.engaged.chosen,
            dodge=self.victim.dodge.value(),
            blocks=self.victim.blocks,
        )

    def prepare(self) -> None:
        self.inputs.refresh()
        attacker, weapon, who = self.inputs.attacker, self.inputs.chosen_weapon, self.attack.target
        self._before = target = self._sheet(who) if who else None
        self._ask_for_figures(None if weapon.known else weapon)
        if not weapon.known:
            self.spends.show_nothing()
        self.victim.show_target(target, weapon)
        self.victim.odds.setVisible(weapon.known)
        self._offer_blocks(weapon)
        self.extras.offer(attacker, attacks.weapon_skill(weapon))
        self.check.show_check(check := services.attack_check(self.campaign, self.attack))
        # Once the dice are known, what they buy needs the room.
        self.victim.odds.setVisible(target is not None and not self.check.is_rolled)
        if target and not self.victim.odds.isHidden():
            self.victim.show_odds(attacker, weapon, target, check, stun=self.attack.stun)
        self._offer_spends(weapon, target)
        self._offer_blocks(weapon)
        attack = self.attack
        near = dict.fromkeys((*attack.more_targets, *attack.engaged, attack.ally_in_melee))
        self._others = [self._sheet(each) for each in near if each and each != who]
        if self.waiting_for():
            self.rolls.show_injuries(())

    def perform(self, overrule: bool) -> None:
        self.rolls.rewind()
        services.make_attack(
            self.campaign,
            self.attack,
            self.check.entry.symbols or Symbols(),
            spends=self.spends.picks,
            critical_while_down=is_on(self.while_down),
            critical_dice=self.rolls.draw,
            overrule=overrule,
        )

    def show_result(self) -> None:
        self.rolls.show_results(self.campaign)
        if before := self._before:
            self.victim.tracks.show_sheets(before, self._sheet(before.id))
        self.victim.show_others((each, self._sheet(each.id)) for each in self._others)

    def _sheet(self, who: str) -> Sheet:
        return self.campaign.character(who, Sheet)

    def _ask_for_figures(self, unknown: Weapon | None) -> None:
        if unknown != self._unknown:
            self._unknown = unknown
            if self.figures:
                self.figures.hide()
                self.figures.deleteLater()
            self.figures = _figures_form(self.desk, unknown) if unknown else None
            self._dice.setVisible(not unknown)
            if self.figures:
                self._figures_place.addWidget(self.figures)
            else:
                self.check.setFocus()

    def _offer_blocks(self, weapon: Weapon) -> None:
        attack = self.inputs.attack
        declared = (attack.target, *attack.more_targets)
        further = (each.who for each in self.spends.bought if each.spend.deed is Deed.HIT)
        hit = [who for who in (attack.target, *further) if who and who in declared]
        self.victim.offer_blocks(list(map(self._sheet, hit)), weapon)

    def _offer_spends(self, weapon: Weapon, target: Sheet | None) -> None:
        roll = self.check.total
        offers_for = partial(services.attack_offers, self.campaign, self.attack, roll)
        self.spends.show_offers(roll, offers_for)
        blasts = self.spends.has_bought(Deed.BLAST)
        self.engaged.offer(self.inputs.near_the_target() if blasts else ())
        hit = attacks.hit_of(self.inputs.attacker, weapon, roll, stun=self.attack.stun)
        is_down = target and services.offers_critical_while_down(self.campaign, target, hit)
        self.while_down.setVisible(bool(is_down))


def _figures_form(desk: Desk, weapon: Weapon) -> QWidget:
    """It brings in the catalogue, which an attack with a known weapon does without."""
    from desktop.games.star_wars.fight.figures_form import FiguresForm

    return FiguresForm(desk, weapon)
