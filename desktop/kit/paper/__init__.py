"""The blocks that printed pages are made of, which flow from page to page."""
