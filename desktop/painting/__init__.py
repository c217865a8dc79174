"""Painting functions (painter, rectangle, value, colours), shared by widgets, cards and paper."""
