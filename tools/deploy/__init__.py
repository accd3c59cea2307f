"""Installs the firmware on a board or in a folder."""
