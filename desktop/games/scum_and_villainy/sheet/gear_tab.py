"""A character's load, gear, cred and assets."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.games.scum_and_villainy.controls.commands import command_button
from desktop.games.scum_and_villainy.controls.tracks import bound_track
from desktop.games.scum_and_villainy.ship.giving import CredDialog, WithdrawDialog
from desktop.kit.controls.basics import STRETCH, column, form, label, panel, row, scrolling
from desktop.kit.controls.gauges import TrackWidget
from desktop.kit.desk import Desk
from desktop.kit.editors.binding import Binding, bind_character
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from desktop.kit.editors.giving import GiveButton
from desktop.kit.item_models.drags import Belonging
from desktop.kit.painting.tracks import Track
from models.rules.scum_and_villainy.character.giving import STASH_A_CRED, lifestyle
from models.rules.scum_and_villainy.character.playbooks import GEAR, item_named, own_items
from models.rules.scum_and_villainy.job.armor import load_allowed
from models.rules.scum_and_villainy.sheet import Asset, Load, Sheet
from models.rules.values import MAX_COUNT
from models.services.scum_and_villainy.crew import crew_of, maxima

_GEAR = (Column("Item", "name", stretch=True), Column("Load", "load"), Column("Carried", "carried"))
_ASSETS = (Column("Asset", "name", stretch=True), Column("Quality", "quality"))


class GearTab(QWidget):
    def __init__(self, desk: Desk, who: str) -> None:
        super().__init__()
        sheet = bind_character(desk, self, who, Sheet)
        standard = [item.name for item in (*own_items(sheet.value.playbook), *GEAR)]
        self.gear = EntriesEditor(
            sheet,
            lambda s: s.items,
            _GEAR,
            item_named,
            noun="gear",
            suggestions=standard,
            givable=True,
        )
        self.assets = EntriesEditor(
            sheet, lambda s: s.assets, _ASSETS, Asset, noun="an asset", givable=True
        )
        hint = "To give something, drag it to a name in the list, or right-click it."
        right = column(
            _load_panel(sheet),
            _cred_panel(sheet),
            panel("Assets and devices", self.assets),
            label(hint, "caption", wrap=True),
            STRETCH,
        )
        body = row(column(panel("Gear", self.gear), STRETCH), right)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.setLayout(column(scrolling(body)))


def _load_panel(sheet: Binding[Sheet]) -> QWidget:
    chosen = sheet.choice(lambda s: s.load, ((load.capitalize(), load) for load in Load))
    track, carried = TrackWidget("Load carried", editable=False), label(role="strong")

    def show(now: Sheet) -> None:
        campaign = sheet.desk.campaign
        most = load_allowed(now, crew_of(campaign, now), maxima(campaign))
        track.show_track(Track(now.load_carried, most))
        carried.setText(
            f"{now.load_carried} of {most}" + (": too much" if now.load_carried > most else "")
        )

    sheet.watch(show)
    return panel("Load", row(chosen, track, carried))


def _cred_panel(sheet: Binding[Sheet]) -> QWidget:
    desk, who = sheet.desk, sheet.value.id
    cred = bound_track(sheet, lambda s: s.cred, "Cred", lambda: maxima(desk.campaign).cred)
    give = GiveButton(desk, Belonging(who, "cred"))
    stash = command_button(desk, "Stash…", partial(CredDialog.ask, desk, who, who))
    withdraw = command_button(desk, "Withdraw…", partial(WithdrawDialog.ask, desk, who))
    stashed, most = sheet.number(lambda s: s.stash, high=MAX_COUNT), label(role="muted")

    def show(now: Sheet) -> None:
        room = maxima(desk.campaign).stash
        most.setText(f"of {room}, lifestyle {lifestyle(now)}")
        withdraw.setEnabled(now.stash >= STASH_A_CRED)
        stashed.setMaximum(max(room, now.stash))
        give.setEnabled(now.cred > 0)
        stash.setEnabled(now.cred > 0)

    sheet.watch(show)
    saved = row(stashed, most, STRETCH)
    return panel(
        "Cred", form(("In hand", row(cred, give, stash)), ("Stash", saved)), row(withdraw, STRETCH)
    )
