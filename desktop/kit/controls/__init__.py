"""Widgets that know nothing of the campaign."""
