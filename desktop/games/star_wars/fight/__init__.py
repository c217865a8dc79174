"""The encounter: its order, its attacks and their damage."""
