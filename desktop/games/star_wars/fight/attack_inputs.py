"""What an attacker declares: weapon, target and range, and what the weapon adds to those."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.star_wars.parts import is_on
from desktop.games.star_wars.wording import describe_qualities, describe_weapon
from desktop.kit.controls.basics import Choice, as_tip, button, column, form, label, row, tick
from desktop.kit.controls.flow import Flow
from desktop.kit.controls.some_of import SomeOf
from desktop.kit.desk import Desk
from models.rules.games import health_of
from models.rules.star_wars import attacks, stats
from models.rules.star_wars.attacks import Range
from models.rules.star_wars.fight import readiness
from models.rules.star_wars.sheet import Kind, Sheet, Weapon
from models.services.star_wars import attacks as services
from models.services.star_wars import encounter, maneuvers


class AttackInputs(QWidget):
    """It starts from the attacker's last attack in this fight."""

    def __init__(self, desk: Desk, who: str, weapon: int | None) -> None:
        super().__init__()
        self._desk, self._campaign = desk, desk.campaign
        self.attacker, usual = (
            desk.campaign.character(who, Sheet),
            services.usual_attack(desk.campaign, who),
        )
        self._people = self._everyone()
        weapons = attacks.weapons_of(self.attacker)
        self.weapon = Choice("Weapon", ((each.name, n) for n, each in enumerate(weapons)))
        self.weapon.choose(usual.weapon if weapon is None else weapon)
        self.target = Choice("Target", self._targets())
        self.target.choose(usual.target)
        self.range = Choice("Range", ((band.label, band) for band in Range))
        self.stun, self.auto_fire = tick("Set to stun"), tick("Auto-fire")
        self.auto_fire.setToolTip("+1 difficulty. Each 2 Advantage can then buy another hit.")
        self.more_targets = SomeOf("Also at")
        self.ally_in_melee = SomeOf("Ally in the melee", only_one=True)
        self.ally_in_melee.setToolTip(
            "One difficulty upgrade. A Despair on a hit strikes the ally."
        )
        self.guided = tick("The shot in flight", True)
        self.ready = button("", self._make_ready)
        self.profile = label(role="muted", wrap=True)
        self._aimed: Weapon | None = None
        if usual.range is not None and usual.weapon == self.weapon.value:
            self._aimed = self.chosen_weapon
            self.range.choose(usual.range)
            self.stun.setChecked(usual.stun)
            self.auto_fire.setChecked(usual.auto_fire)

        held = row(self.weapon, self.stun, self.auto_fire, self.guided, self.ready)
        aim = row(self.target, label("Range", "muted"), self.range)
        for line in (held, aim):
            line.setStretch(0, 1)
        fields = form(("Weapon", held), ("", self.profile), ("Target", aim))
        self.setLayout(column(fields, Flow(self.more_targets, self.ally_in_melee), spacing=2))

    @property
    def chosen_weapon(self) -> Weapon:
        return attacks.weapon_at(self.attacker, self.weapon.value)

    @property
    def attack(self) -> services.Attack:
        return services.Attack(
            self.attacker.id,
            self.weapon.value,
            self.target.value,
            self.range.value,
            stun=is_on(self.stun),
            auto_fire=is_on(self.auto_fire),
            more_targets=self.more_targets.chosen,
            ally_in_melee=next(iter(self.ally_in_melee.chosen), None),
            guided=is_on(self.guided),
        )

    def near_the_target(self) -> list[tuple[str, str]]:
        """Those who could be engaged with it: the rest of its own group first."""
        who = self.target.value
        others = [(each, name) for each, name in self._people if each != who]
        target = self._campaign.character(who, Sheet) if who else None
        if target and target.kind is Kind.MINION and stats.standing(target) > 1:
            others.insert(0, (target.id, f"The rest of {target.name}"))
        return [*others, (self.attacker.id, self.attacker.name)]

    def refresh(self) -> None:
        """Shows the inputs that this weapon and target call for, and no others."""
        self.attacker = attacker = self._campaign.character(self.attacker.id, Sheet)
        weapon, target = self.chosen_weapon, self.target.value
        if not self._aimed or (self._aimed.name, self._aimed.range) != (weapon.name, weapon.range):
            self.range.choose(attacks.usual_range(weapon))
        self._aimed = weapon
        self.guided.setVisible(readiness.guided_dice(attacker, weapon) > 0)
        self.range.setEnabled(attacks.reach(weapon) > Range.ENGAGED and not self.attack.guided)
        self.stun.setVisible(attacks.can_choose_stun(weapon))
        self.auto_fire.setVisible(attacks.can_auto_fire(weapon))
        others = [(who, name) for who, name in self._people if who != target] if target else []
        self.more_targets.offer(others if self.attack.auto_fire else ())
        is_shot = weapon.known and not attacks.is_close(weapon)
        self.ally_in_melee.offer(e for e in others if is_shot and e[0] in self._allies)
        is_empty = readiness.is_empty(attacker, weapon)
        self.ready.setText("Reload" if is_empty else "Prepare")
        self.ready.setVisible(is_empty or readiness.preparation_left(attacker, weapon) > 0)
        self.profile.setText(describe_weapon(attacker, weapon))
        self.profile.setToolTip(as_tip(describe_qualities(weapon)))

    def _everyone(self) -> list[tuple[str, str]]:
        """Ids and names: those of the fight, opponents first, or else all on the scene."""
        campaign, who = self._campaign, self.attacker.id
        self._opponents = services.opponents(campaign, who)
        self._bystanders = services.bystanders(campaign, who)
        fight = encounter.fight_of(campaign, who)
        present = {} if fight is None else encounter.tracker(campaign, fight).sheets
        self._allies = {each.id for each in self._bystanders if each.id in present}
        near = (each for each in self._bystanders if not present or each.id in present)
        return [*((s.id, s.name) for s in self._opponents), *((e.id, e.name) for e in near)]

    def _targets(self) -> list[tuple[str, str | None]]:
        """An opponent on the tracker comes first; without one, nobody is hit by mistake."""
        return [
            *((f"{s.name} ({health_of(s).words.lower()})", s.id) for s in self._opponents),
            ("Nobody: only roll", None),
            *((other.name, other.id) for other in self._bystanders),
        ]

    def _make_ready(self) -> None:
        ready = partial(maneuvers.ready_weapon, self._campaign, self.attacker.id, self.weapon.value)
        self._desk.run_limited(lambda overrule: ready(overrule=overrule))
