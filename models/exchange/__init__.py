"""Other programs' files and Medbay's own, as drafts. `formats` lists what can be read."""
