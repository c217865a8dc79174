"""The target of an attack: what it may do to them, and what they may do about it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.games.star_wars.card import describe_protection
from desktop.games.star_wars.controls.health import BeforeAndAfter
from desktop.kit.controls.basics import STRETCH, Number, as_tip, column, holder, label, row, tick
from desktop.kit.controls.odds_chart import OddsBars
from models.rules.star_wars import stats
from models.rules.star_wars.checks import Check
from models.rules.star_wars.fight import reactions
from models.rules.star_wars.fight.odds import after_attack, chance_of_critical_hit
from models.rules.star_wars.sheet import Kind, Sheet, Weapon
from models.rules.words import dotted


class TargetPanel(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.defenses = label(role="muted", wrap=True)
        self.tracks = BeforeAndAfter()
        self.others = label(wrap=True)
        self.odds = OddsBars()
        self.dodge = Number("Dodge", high=0)
        self._dodging = holder(
            row(label("Dodge"), self.dodge, label("strain, for upgrades", "muted"), STRETCH)
        )
        self._ticks: dict[tuple[str, int], QCheckBox] = {}
        self._blocks = column(spacing=2)
        parts = self.defenses, self.tracks, self.others, self._dodging, self._blocks, self.odds
        self.setLayout(column(*parts, spacing=4))

    @property
    def blocks(self) -> tuple[str, ...]:
        return tuple(who for (who, _), each in self._ticks.items() if each.isChecked())

    def show_target(self, target: Sheet | None, weapon: Weapon) -> None:
        self.tracks.setVisible(target is not None)
        self.others.hide()
        self.dodge.setMaximum(reactions.dodge_ranks(target, weapon) if target else 0)
        self._dodging.setVisible(self.dodge.maximum() > 0)
        if target:
            facts = describe_protection(target), reactions.why_no_block(target, weapon)
            self.defenses.setText(dotted(*facts))
            self.tracks.show_sheets(target)
        else:
            self.defenses.setText("Choose a target, and Medbay applies the hit.")

    def show_others(self, changes: Iterable[tuple[Sheet, Sheet]]) -> None:
        """A line for each further victim, from their sheets before and after."""
        lines = []
        for before, after in changes:
            tracks = (
                ("wounds", before.wounds, after.wounds),
                ("strain", before.strain, after.strain),
            )
            if moved := [f"{name} {old} → {new}" for name, old, new in tracks if old != new]:
                down = ", down" if stats.is_incapacitated(after) else ""
                lines.append(f"{before.name}: {', '.join(moved)}{down}")
        self.others.setText("\n".join(lines))
        self.others.setVisible(bool(lines))

    def offer_blocks(self, victims: Sequence[Sheet], weapon: Weapon) -> None:
        """A tick for each hit whose victim can parry or reflect it. None starts ticked."""
        hits, offered = Counter[str](), set()
        for place, victim in enumerate(victims, 1):
            hits[victim.id] += 1
            if not (block := reactions.block_of(victim, weapon)):
                continue
            offered.add(key := (victim.id, hits[victim.id]))
            if key not in self._ticks:
                self._ticks[key] = tick("")
                self._ticks[key].toggled.connect(self.edited)
                self._blocks.addWidget(self._ticks[key])
            which = f" hit {place}" if len(victims) > 1 else ""
            cost = f"-{block.damage} damage, {reactions.BLOCK_STRAIN} strain"
            self._ticks[key].setText(f"{block.name}{which}: {cost}")
            self._ticks[key].setAccessibleName(f"{block.name}{which}")
            self._ticks[key].setToolTip(as_tip(f"{victim.name} takes the damage off before soak."))
        for key, each in self._ticks.items():
            each.setChecked(each.isChecked() and key in offered)
            each.setVisible(key in offered)

    def show_odds(
        self, attacker: Sheet, weapon: Weapon, target: Sheet, check: Check, *, stun: bool
    ) -> None:
        block = reactions.block_of(target, weapon) if target.id in self.blocks else None
        after = after_attack(attacker, weapon, target, check, stun=stun, block=block)
        critical = chance_of_critical_hit(attacker, weapon, target, check, block=block)
        chances = [
            ("Gets past soak", after.chance(lambda sheet: sheet != target)),
            ("A critical hit", critical),
        ]
        if target.kind is Kind.MINION:
            drops = after.chance(lambda group: stats.standing(group) < stats.standing(target))
            chances.append(("Damage drops one", drops))
        elif not stats.is_incapacitated(target):
            chances.append(("Damage downs them", after.chance(stats.is_incapacitated)))
        self.odds.show_chances(chances)
