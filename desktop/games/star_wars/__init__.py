"""The Star Wars RPG's cards, sheets and dialogs."""
