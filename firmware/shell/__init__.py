"""The screens outside a game: Home, the list of games, History and the settings."""
