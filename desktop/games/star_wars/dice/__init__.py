"""Showing a pool, and rolling or typing its dice."""
