"""Dialogs that know no game's rules. None blocks the event loop: each opens, and calls back."""
