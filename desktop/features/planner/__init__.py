"""The recovery planner."""
