"""The catalogue in the window: browsing, giving and buying, own entries and data sets."""
