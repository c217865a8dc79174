"""The rules of Scum and Villainy."""

KEY = "scum-and-villainy"
