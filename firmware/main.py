"""From power-on to the main loop."""

from firmware.app import App
from hal.buttons import B
from hal.device import Device


def run(device: Device) -> None:
    """Runs the app. Returns to the REPL only if B is held at power-on; Ctrl-C works at any time."""
    if device.buttons.is_down(B) and not device.power.has_restarted:
        print("Tallygrove: B is held, so the app was not started.")
        return
    app = App(device)
    try:
        while True:
            while app.tick():
                # Without tidying, what a long job keeps would be strewn over the whole heap.
                if app.flows.view.busy or app.context.idle_job.is_under_way():
                    device.power.tidy()
            device.power.tidy()
            while not app.tick():
                device.power.rest(app.context.screen_saver.asleep)
    except MemoryError as error:
        # No memory is left even to show the error. A restart goes to Home, so it cannot loop.
        device.power.report(error)
        device.power.restart()
