"""Vehicles: their cards, sheets, crew, fights and repairs."""
