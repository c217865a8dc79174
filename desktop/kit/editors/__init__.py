"""Widgets that are tied to a record, and save each edit."""
