"""What stands beside the cards of a crew."""
