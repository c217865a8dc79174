"""The guide, and About."""
