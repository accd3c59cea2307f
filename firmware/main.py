"""From power-on to the main loop."""

from firmware.app import App
from hal.buttons import B
from hal.device import Device


def run(device: Device) -> None:
    """Returns, to the REPL, only if B is held at power-on. Ctrl-C gets through at any time."""
    if device.buttons.is_down(B):
        print("Tallygrove: B is held, so the app was not started.")
        return
    app = App(device)
    try:
        while True:
            while app.tick():
                if app.flows.view.busy:  # or what a long job keeps is strewn over all of the heap
                    device.power.tidy()
            device.power.tidy()
            while not app.tick():
                device.power.rest(app.context.screen_saver.asleep)
    except MemoryError as error:  # too short even to show; a restart goes home, so cannot loop
        device.power.report(error)
        device.power.restart()
