"""The screens outside a game: home, set-up, history, settings and the crash screen."""
