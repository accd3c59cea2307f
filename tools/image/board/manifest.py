"""What is frozen into the image. MicroPython's build runs this, and gives it `freeze`."""

freeze("$(PORT_DIR)/modules", "rp2.py")
freeze("../frozen")
