"""What every dialog shares."""
