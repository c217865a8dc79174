"""The factions and the people of the sector."""
