"""The journal at the side of the window."""
