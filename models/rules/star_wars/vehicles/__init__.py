"""The rules of vehicles. `models.rules.star_wars.vehicle` has the stored values."""
