"""A party's members as cards."""
