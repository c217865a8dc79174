"""What is rolled in the course of a job."""
