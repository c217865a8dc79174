"""Find anything: one box that runs a command, or opens what has a name."""
