"""Import, export, copy and paste."""
