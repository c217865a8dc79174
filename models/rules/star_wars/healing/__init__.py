"""Doses, tanks, rest and the checks that they earn."""
