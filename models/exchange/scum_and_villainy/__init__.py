"""Scum and Villainy in other programs' files."""
