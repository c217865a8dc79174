"""Rolling a weapon, and applying its hit to a target."""

from desktop.games.star_wars.card import describe_protection
from desktop.games.star_wars.controls.health import BeforeAndAfter
from desktop.games.star_wars.dice.entry import AdjustmentsEditor, CheckPanel
from desktop.games.star_wars.fight.critical_rolls import CriticalRolls
from desktop.kit.controls.basics import (
    STRETCH,
    Choice,
    column,
    em,
    form,
    holder,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.controls.odds_chart import OddsBars
from desktop.kit.desk import Desk
from desktop.kit.dialogs.base import ActionDialog
from models.rules.games import GAMES
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.character.belongings import write_qualities
from models.rules.star_wars.checks import Check
from models.rules.star_wars.dice import Symbols
from models.rules.star_wars.fight.odds import after_attack, chance_of_critical_hit
from models.rules.star_wars.injuries.criticals import STEP
from models.rules.star_wars.sheet import Kind, Sheet, Weapon
from models.services.star_wars import attacks as services

_SIDE = 22  # lines of text


class AttackDialog(ActionDialog):
    def __init__(self, desk: Desk, attacker_id: str, weapon_index: int = 0) -> None:
        self.attacker = desk.campaign.character(attacker_id, Sheet)
        super().__init__(desk, f"{self.attacker.name} attacks", "Apply")
        weapons = attacks.weapons_of(self.attacker)
        self.weapon = Choice("Weapon", ((each.name, n) for n, each in enumerate(weapons)))
        self.weapon.choose(weapon_index)
        self._aimed: int | None = None
        self.profile = label(role="muted", wrap=True)
        self.target = Choice("Target", self._targets())
        self.target.setCurrentIndex(0)
        self.range = Choice("Range", ((band.label, band) for band in Range))
        self.stun = tick("Set to stun")
        self.extras = AdjustmentsEditor()
        self.check = CheckPanel(desk)
        self.defenses = label(role="muted", wrap=True)
        self.tracks = BeforeAndAfter()
        self.odds = OddsBars()
        self.needs = label(role="muted", wrap=True)
        self.critical = Choice("Critical hit")
        self.while_down = tick("Already down: inflict a critical")
        self.rolls = CriticalRolls(desk)
        self._before: Sheet | None = None
        self._most_activations = 0
        # Two weapons or two targets may share a name, so the text need not change.
        for choice in (self.weapon, self.target):
            choice.currentIndexChanged.connect(self.refresh)

        aim = row(self.target, label("Range", "muted"), self.range)
        aim.setStretch(0, 1)
        options = form(
            ("Weapon", row(self.weapon, self.stun)),
            ("", self.profile),
            ("Target", aim),
        )
        roll = panel("Combat check", options, self.extras, 4, self.check, STRETCH)
        criticals = panel(
            "Critical", self.needs, self.critical, self.while_down, self.rolls, STRETCH
        )
        side = holder(column(panel("Target", self.defenses, self.tracks, self.odds), criticals))
        side.setFixedWidth(em(_SIDE))
        self.lay_out(row(roll, side), width=29 + _SIDE)
        self.check.setFocus()

    @property
    def attack(self) -> services.Attack:
        return services.Attack(
            self.attacker.id,
            self.weapon.value,
            self.target.value,
            self.range.value,
            self.stun.isChecked() and not self.stun.isHidden(),
            self.extras.adjustments,
        )

    def prepare(self) -> None:
        weapon = attacks.weapon_at(self.attacker, self.weapon.value)
        if self._aimed != self.weapon.value:
            self._aimed = self.weapon.value
            self.range.choose(min(Range.SHORT, attacks.reach(weapon)))
        self.range.setEnabled(attacks.reach(weapon) > Range.ENGAGED)
        self.stun.setVisible(attacks.can_choose_stun(weapon))
        self.extras.offer_ease(self.attacker, attacks.weapon_skill(weapon))
        self.profile.setText(_profile(self.attacker, weapon))
        self.check.show_check(check := services.attack_check(self.campaign, self.attack))
        who = self.target.value
        self._before = self.campaign.character(who, Sheet) if who else None
        self._show_target(self._before)
        self._show_odds(weapon, self._before, check)
        self._offer_criticals(weapon, self._before)
        if self.waiting_for():
            self.rolls.show_injuries(())

    def waiting_for(self) -> str:
        return self.check.entry.waiting_for()

    def perform(self, overrule: bool) -> None:
        self.rolls.rewind()
        services.make_attack(
            self.campaign,
            self.attack,
            self.check.entry.symbols or Symbols(),
            activations=self.critical.value,
            critical_while_down=self.while_down.isChecked(),
            critical_dice=self.rolls.draw,
            overrule=overrule,
        )

    def show_result(self) -> None:
        if not (before := self._before):
            self.rolls.show_injuries(())
            return
        after = self.campaign.character(before.id, Sheet)
        self.tracks.show_sheets(before, after)
        self.rolls.show_injuries(after.criticals[len(before.criticals) :])

    def _targets(self) -> list[tuple[str, str | None]]:
        """An opponent on the tracker comes first; without one, nobody is hit by mistake."""
        who = self.attacker.id
        return [
            *(
                (f"{sheet.name} ({GAMES[sheet.game].health(sheet).words.lower()})", sheet.id)
                for sheet in services.opponents(self.campaign, who)
            ),
            ("Nobody: only roll", None),
            *((other.name, other.id) for other in services.bystanders(self.campaign, who)),
        ]

    def _show_target(self, target: Sheet | None) -> None:
        self.tracks.setVisible(target is not None)
        if not target:
            self.defenses.setText("Choose a target, and Medbay applies the hit.")
            return
        self.defenses.setText(describe_protection(target))
        self.tracks.show_sheets(target)

    def _show_odds(self, weapon: Weapon, target: Sheet | None, check: Check) -> None:
        """Once the dice are known, the criticals' rolls need the room."""
        self.odds.setVisible(target is not None and self.check.entry.symbols is None)
        if not target or self.odds.isHidden():
            return
        after = after_attack(self.attacker, weapon, target, check, stun=self.attack.stun)
        chances = [
            ("Gets past soak", after.chance(lambda sheet: sheet != target)),
            ("A critical hit", chance_of_critical_hit(self.attacker, weapon, target, check)),
        ]
        if target.kind is Kind.MINION:
            drops = after.chance(lambda group: stats.standing(group) < stats.standing(target))
            chances.append(("Damage drops one", drops))
        elif not stats.is_incapacitated(target):
            chances.append(("Damage downs them", after.chance(stats.is_incapacitated)))
        self.odds.show_chances(chances)

    def _offer_criticals(self, weapon: Weapon, target: Sheet | None) -> None:
        roll = self.check.total
        hit = attacks.hit_of(self.attacker, weapon, roll, stun=self.attack.stun)
        most = attacks.most_activations(weapon, target, hit, roll) if target else 0
        needs = (
            f"A critical hit needs damage past soak, and {weapon.critical} Advantage or a Triumph."
        )
        self.needs.setText(needs if weapon.critical else "This weapon has no critical rating.")
        self.needs.setVisible(not most)
        offers = [("No critical hit", 0), ("A critical hit", 1)]
        offers += [(f"A critical hit, +{STEP * n}", n + 1) for n in range(1, most)]
        self.critical.offer(offers[: most + 1])
        self.critical.setVisible(most > 0)
        if most != self._most_activations:
            self._most_activations = most
            self.critical.choose(min(1, most))
        offered = target and services.offers_critical_while_down(self.campaign, target, hit)
        self.while_down.setVisible(bool(offered))


def _profile(attacker: Sheet, weapon: Weapon) -> str:
    facts = [
        f"Damage {attacks.base_damage(attacker, weapon)}",
        f"Critical {weapon.critical or 'none'}",
        write_qualities(weapon.qualities),
    ]
    return " · ".join(filter(None, facts))
