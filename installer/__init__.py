"""Starting Medbay from a checkout, and building its installers."""
