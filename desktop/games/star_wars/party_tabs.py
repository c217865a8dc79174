"""The tabs beside a party's board."""

from desktop.games.game_ui import Tabs
from desktop.games.lazy import lazy

PARTY_TABS: Tabs = {
    "Encounter": lazy(f"{__package__}.encounter_tab", "EncounterTab"),
    "Infirmary": lazy(f"{__package__}.infirmary_tab", "InfirmaryTab"),
}
