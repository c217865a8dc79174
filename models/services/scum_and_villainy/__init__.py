"""Services for Scum and Villainy."""
