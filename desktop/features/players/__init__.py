"""The players' window, for a television or a second screen."""
