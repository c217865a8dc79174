"""What each game tells the hand-outs, the catch-up grid, the GM's brief and the players' window."""
