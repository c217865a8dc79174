"""A list of abilities with their summaries."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QHeaderView

from desktop.games.scum_and_villainy.controls.define_dialog import DefineDialog
from desktop.kit.commands import Command
from desktop.kit.editors.binding import Binding
from desktop.kit.editors.entries import EntriesEditor
from desktop.kit.editors.entries_model import Column
from models.rules.scum_and_villainy.character.playbooks import ability_named
from models.rules.scum_and_villainy.crew import Crew, State
from models.rules.scum_and_villainy.sheet import Sheet
from models.services.scum_and_villainy.abilities import ability_summary

_Owner = TypeVar("_Owner", Sheet, Crew)
_NOTE = 2  # the column


def abilities_editor(
    owner: Binding[_Owner], noun: str, suggestions: Iterable[str]
) -> EntriesEditor:
    desk = owner.desk

    def commands(row: int) -> list[Command]:
        define = partial(DefineDialog.ask, desk, owner.value.abilities[row].name)
        return [Command("Define for the campaign…", define)]

    summary = Column(
        "What it does", stretch=True, show=lambda a: ability_summary(desk.campaign, a.name)
    )
    defined: list[str] = [each.name for each in desk.campaign.state(State).abilities]
    editor = EntriesEditor(
        owner,
        lambda each: each.abilities,
        [Column("Ability", "name"), summary, Column("Note", "note")],
        ability_named,
        noun=noun,
        suggestions=dict.fromkeys((*suggestions, *defined)),
        commands=commands,
    )

    def fit(now: Sheet | Crew) -> None:
        modes, noted = QHeaderView.ResizeMode, any(each.note for each in now.abilities)
        mode = modes.Stretch if noted else modes.ResizeToContents
        editor.table.horizontalHeader().setSectionResizeMode(_NOTE, mode)
        editor.table.fit()  # the campaign's wording may have changed

    owner.watch(fit)
    return editor
