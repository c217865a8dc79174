"""Looking after the open campaign's file: backups, notices of trouble, and upkeep."""
