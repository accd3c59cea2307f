"""The screens of Bosk."""
