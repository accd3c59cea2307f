"""The app: its main loop, widgets, saved games, and one folder of screens for each game."""
