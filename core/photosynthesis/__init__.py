"""Photosynthesis: sun and shade on the board, a position, and the referee of a whole game."""
