"""Screen, buttons, storage and power: one small interface each, their drivers, and the boards."""
