"""`import`: other programs' files as records. The page shares the rest, in firmware/backup."""
