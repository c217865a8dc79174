"""The guide and the About dialog, which read only files that come with Medbay."""
