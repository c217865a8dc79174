"""Scum and Villainy's cards, sheets and dialogs."""
