"""Medbay without a window: rules, storage, file formats and services."""

__version__ = "1.0.0"
