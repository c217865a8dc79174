"""Data sets: OggDude's data folder, and that of the Star Wars Adversaries site."""
