"""Only the port's own modules are frozen. MicroPython's build runs this, and gives it `freeze`."""

freeze("$(PORT_DIR)/modules")
