"""Creating a character."""

from desktop.desk import Desk
from desktop.dialogs.naming import TextDialog
from models.rules.star_wars.sheet import Sheet
from models.services import roster


def new_character(desk: Desk, party_id: str) -> None:
    def create(name: str) -> None:
        roster.add_character(desk.campaign, Sheet(name=name), party_id)

    TextDialog.ask(desk, "New character", "New character", create)
