"""What the qualities and the state of weapons, armor and gear do in play."""
