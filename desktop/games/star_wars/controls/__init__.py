"""Widgets that several of this game's pages share."""
