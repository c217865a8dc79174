"""Pure functions over frozen values: no database, no I/O, no randomness, no wall clock."""
