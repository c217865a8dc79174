"""The tabs of a character's sheet, and the dialogs that change it."""
