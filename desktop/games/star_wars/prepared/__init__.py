"""Encounters that are prepared beforehand, with their forecast and their page."""
