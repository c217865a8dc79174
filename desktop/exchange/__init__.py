"""The dialogs and drops by which characters come in and go out."""
