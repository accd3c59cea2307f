"""What is kept in storage: journals of games in play, history and settings (docs/storage.md)."""
