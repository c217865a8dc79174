"""Helpers that tests of every layer share."""

from models.rules.games import GAMES
from models.rules.kinds import KINDS, further_kinds


def contents(campaign):
    """All that a GM could see of a campaign, to compare."""
    return {
        "chronicle": campaign.chronicle,
        "states": [campaign.state(game.state) for game in GAMES.values()],
        "parties": campaign.parties(),
        "characters": campaign.characters(),
        **{kind: [campaign.records(each) for each in KINDS[kind]] for kind in further_kinds()},
        "journal": campaign.journal(),
    }


def named(campaign, name):
    """The character or party of this name, as it now stands."""
    return next(each for each in [*campaign.characters(), *campaign.parties()] if each.name == name)


def journal_text(campaign):
    return "\n".join(entry.text for entry in reversed(campaign.journal()))
