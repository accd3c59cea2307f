"""An emulated Pico with its panel and buttons, which runs the very file that a real one would."""
