"""What can be done to a Star Wars party, and the line under its name."""

from desktop.commands import Command
from desktop.desk import Desk
from models.rules.star_wars.state import Group
from models.rules.words import counted
from models.services import Campaign


def describe_group(campaign: Campaign, group: Group) -> str:
    return counted(len(campaign.listings(group.id)), "character")


def for_group(desk: Desk, group: Group) -> list[Command]:
    return []
