"""No secret reaches the players, whichever field holds it."""
