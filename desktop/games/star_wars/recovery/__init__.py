"""Healing, and the time that it takes."""
