"""The crew and its ship."""
