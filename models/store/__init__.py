"""One SQLite file a campaign. Private to the services, and the only user of peewee."""
