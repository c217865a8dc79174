"""The ship: its fittings, its damage, its money and its standing with the factions."""
