"""Services for the Star Wars RPG. A critical injury is named by its index on the sheet."""
