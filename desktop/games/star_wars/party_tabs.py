"""The tabs beside a party's board."""

from desktop.games.game_ui import Tabs

PARTY_TABS: Tabs = {}
