"""Widgets that know no game's rules."""
