"""What follows a job, and a game session."""
