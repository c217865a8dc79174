"""The campaign's clock, and the commands that move it."""
