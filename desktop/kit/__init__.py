"""The parts that the window is built from. Nothing here knows a game, a feature or the shell."""
