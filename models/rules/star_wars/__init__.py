"""The rules of the Fantasy Flight Star Wars roleplaying games."""

KEY = "star-wars"
