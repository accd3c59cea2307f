"""What is frozen into the image. MicroPython's build runs this, and gives it `freeze`."""

freeze("../frozen")
