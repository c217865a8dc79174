"""Medbay's window and command line."""
