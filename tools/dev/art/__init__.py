"""Generates the font tables and sprites that the device draws: `make art`."""
