"""Bringing a sheet up to date with the other characters that it relies on."""

from typing import TypeVar

from models.rules.games import GAMES
from models.rules.records import Character
from models.rules.refusal import Refusal
from models.services.action import Action
from models.services.campaign import Campaign
from models.store.errors import UnreadableRecord

_C = TypeVar("_C", bound=Character)


def review(campaign: Campaign, action: Action, sheets: list[_C]) -> list[_C]:
    """The sheets afterwards. Those that change are put in the action."""

    def find(who: str) -> Character | None:
        try:
            return campaign.character(who)
        except (Refusal, UnreadableRecord):
            return None

    outcomes = (GAMES[sheet.game].review(sheet, find) for sheet in sheets)
    return [action.apply(new) if new else old for old, new in zip(sheets, outcomes, strict=True)]
