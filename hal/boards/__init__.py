"""One short file for each board: its wiring, and `device(frame)`, which returns a Device."""
