"""Critical injuries and conditions, and when their effects end."""
