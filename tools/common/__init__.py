"""What every tool may use: errors, paths, the terminal, downloads and zips."""
