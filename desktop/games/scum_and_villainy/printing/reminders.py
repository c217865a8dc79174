"""What a player would otherwise look up: xp triggers, teamwork and bonus dice."""

from collections.abc import Iterable

from desktop.kit.paper.blocks import Block
from desktop.kit.paper.parts import points
from desktop.kit.paper.text import FINE, Text
from models.rules.scum_and_villainy.action_roll import HELP_STRESS, PUSH_STRESS


def triggers(questions: Iterable[str]) -> list[Block]:
    return [Text(f"• {question}", FINE) for question in questions]


def teamwork() -> Block:
    said = {
        "Help": f"{HELP_STRESS} stress gives another +1d.",
        "Lead": "All roll, and the best counts. Take 1 stress for each 1-3.",
        "Set up": "Those who follow gain effect or position.",
        "Protect": "Take another's consequence.",
    }
    return points("Teamwork", said, style=FINE)


def bonus_dice() -> Block:
    said = {
        "Push": f"for {PUSH_STRESS} stress, or take a devil's bargain: +1d.",
        "Help": "from one other: +1d.",
        "Gambit": "+1d. A 6 on a risky roll with none spent earns one.",
    }
    return points("Bonus dice", said, style=FINE)
