"""`import`: other programs' files as records. The page shares the rest, in tools/backup."""
