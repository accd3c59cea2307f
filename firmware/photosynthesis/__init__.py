"""The screens of Photosynthesis."""
