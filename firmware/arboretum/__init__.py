"""The screens of Arboretum."""
