"""Self-play of Photosynthesis: how strong the handheld is, and the tuning of its weights."""
