"""The application and its windows, which bring the features and the games together."""
