"""The list of parties and characters."""
