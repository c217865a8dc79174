"""The recovery planner's dialog."""
