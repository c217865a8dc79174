"""What abilities and upgrades do: two tables, and the one mechanism that reads them."""
