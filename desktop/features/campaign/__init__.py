"""What belongs to the whole campaign: the dice roller, notes, house rules and the recap."""
