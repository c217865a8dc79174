"""Beginning a game session, and ending one."""

from PySide6.QtWidgets import QFrame, QWidget

from desktop.games.star_wars.dice.dialogs import RollingDialog
from desktop.games.star_wars.dice.number_die import NumberDie
from desktop.games.star_wars.party_dialogs import DestinyPips
from desktop.kit.controls.basics import (
    STRETCH,
    Number,
    button,
    grid,
    label,
    panel,
    row,
    tick,
)
from desktop.kit.desk import Desk
from models.rules.star_wars import commitments
from models.rules.star_wars.commitments import D100, Track
from models.rules.star_wars.sheet import Sheet
from models.rules.star_wars.state import Destiny, Group
from models.rules.words import listed, percent
from models.services import editing
from models.services.star_wars import awards, destiny, game_sessions


class BeginDialog(RollingDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        campaign = desk.campaign
        group, now = campaign.party(party_id, Group), campaign.now
        super().__init__(desk, f"Begin a game session for {group.name}", "Begin")
        self._party_id = party_id
        unplayed = (now.session, destiny.destiny_pool(campaign)) == (1, Destiny())
        self.count = tick(f"Count it as game session {now.session + 1}", not unplayed)
        self.count.setToolTip(f"Otherwise the rolls are for game session {now.session}.")
        self.pips = DestinyPips(campaign, party_id, Destiny())
        self.d100: dict[Track, NumberDie] = {}
        tables = [each for each in map(self._table, Track) if each]
        roll = button("Roll all", self.roll)
        self.lay_out(
            row(self.count, STRETCH, roll), panel("Destiny", self.pips), row(*tables), width=34
        )
        roll.setFocus()

    def waiting_for(self) -> str:
        missing = [f"the d100 for {t.label}" for t, die in self.d100.items() if not die.shown]
        if self.pips.pool == Destiny() and self.pips.dice.force:
            missing.insert(0, "the pips of the Force dice")
        return f"Roll all, or type {listed(missing)}." if missing else ""

    def perform(self, overrule: bool) -> None:
        rolls = {track: die.shown for track, die in self.d100.items()}
        game_sessions.begin(
            self.campaign,
            self._party_id,
            pips=self.pips.pool,
            obligation=rolls.get(Track.OBLIGATION),
            duty=rolls.get(Track.DUTY),
            count=self.count.isChecked(),
        )

    def _table(self, track: Track) -> QFrame | None:
        bands = game_sessions.commitment_table(self.campaign, self._party_id, track)
        if not (total := commitments.total(bands)):
            return None
        title = f"{track.label} {total}"
        if total > D100 and track is Track.DUTY:
            return panel(title, label("Over 100: the contribution rank rises.", wrap=True), STRETCH)
        cells = grid(down=0)
        cells.setColumnStretch(1, 1)
        for line, band in enumerate(bands):
            cells.addWidget(label(band.span, "muted"), line, 0)
            cells.addWidget(label(f"{band.owner}: {band.name}", wrap=True), line, 1)
            cells.addWidget(label(percent(band.chance), "muted"), line, 2)
        die = self.d100[track] = NumberDie(f"{track.label} d100", self.campaign, D100)
        over = label("Over 100: nobody spends xp." if total > D100 else "", "warning")
        return panel(title, row(label("d100", "muted"), die, over, STRETCH), cells, STRETCH)

    def roll(self) -> None:
        """What was typed stands, until there is nothing left to roll."""
        again = not self.waiting_for()
        if again or self.pips.pool == Destiny():
            self.pips.roll()
        for die in self.d100.values():
            if again or not die.shown:
                die.roll()


class EndDialog(RollingDialog):
    def __init__(self, desk: Desk, party_id: str) -> None:
        campaign = desk.campaign
        name, number = campaign.party(party_id).name, campaign.now.session
        super().__init__(desk, f"End game session {number} for {name}", "End it")
        self._party_id = party_id
        sheets = awards.player_characters(campaign, party_id)
        self.xp = Number("Experience", high=999)
        self.present = {sheet.id: tick(sheet.name, True) for sheet in sheets}
        self.conflict: dict[str, Number] = {}
        self.d10: dict[str, NumberDie] = {}
        cells = grid(down=2)
        cells.setColumnStretch(0, 1)
        for line, sheet in enumerate(sheets, 1):
            cells.addWidget(self.present[sheet.id], line, 0)
            for place, part in enumerate(self._morality(sheet), 1):
                cells.addWidget(part, line, place)
        for place, title in enumerate(("Morality", "Conflict", "d10") if self.d10 else (), 1):
            cells.addWidget(label(title, "caption"), 0, place)
        roll = [button("Roll all", self.roll)] if self.d10 else []
        top = row(self.xp, label("xp each", "muted"), STRETCH, *roll)
        self.lay_out(top, panel("Who played", cells), width=28)
        self.xp.setFocus()

    def waiting_for(self) -> str:
        unrolled = any(not self.d10[who].shown for who in self._playing() if who in self.d10)
        return "Roll all, or type each d10." if unrolled else ""

    def perform(self, overrule: bool) -> None:
        playing = self._playing()
        rolls = {who: die.value() for who, die in self.d10.items() if die.shown}
        with self.campaign.action(f"End game session {self.campaign.now.session}"):
            for who, conflict in self.conflict.items():
                editing.edit_character(self.campaign, who, conflict=conflict.value())
            game_sessions.end(
                self.campaign,
                self._party_id,
                playing,
                xp=self.xp.value(),
                d10=rolls,
                overrule=overrule,
            )

    def _playing(self) -> list[str]:
        return [who for who, box in self.present.items() if box.isChecked()]

    def _morality(self, sheet: Sheet) -> tuple[QWidget, ...]:
        if sheet.morality is None:
            return ()
        most = max(999, sheet.conflict)
        self.conflict[sheet.id] = Number(f"{sheet.name}'s Conflict", sheet.conflict, high=most)
        self.d10[sheet.id] = NumberDie(f"{sheet.name}'s d10", self.campaign, 10)
        return label(str(sheet.morality)), self.conflict[sheet.id], self.d10[sheet.id]

    def roll(self) -> None:
        again = not self.waiting_for()
        for die in self.d10.values():
            if again or not die.shown:
                die.roll()
