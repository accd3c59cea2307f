"""The simulated device, for the browser and for `sim --headless`. Not deployed to boards."""
