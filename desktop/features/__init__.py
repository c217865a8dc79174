"""What Medbay does for every game. Each folder has a `menu` whose `install` adds its commands."""
