"""What a character is made of, and how it grows."""
