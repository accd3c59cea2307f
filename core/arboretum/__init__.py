"""Arboretum: cards, the right to score, and best paths."""
