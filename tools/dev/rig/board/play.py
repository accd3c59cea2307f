"""Runs the deployed main.py itself, and presses the next key whenever it rests. Ends by Ctrl-C."""

import fake_machine
import fake_time
import rig

_keys = rig.steps()
_again = True


def _on_sleep(ms: int) -> None:
    global _again
    if ms != 2:  # The app rests for 2 ms. Any other sleep is the panel's driver waiting.
        return
    for key in _keys:
        if key == rig.SHOT:
            fake_machine.record(fake_machine.SHOT, 0)
        elif key == rig.RESTART:
            _again = True
            break
        else:
            rig.tap(key)
            return
    raise KeyboardInterrupt


rig.load_flash()
fake_time.on_sleep = _on_sleep
for _key in rig.job.get("held", ()):
    fake_machine.held[rig.job["buttons"][_key]] = True
with open("/host/trace", "wb") as _trace:
    fake_machine.trace = _trace if rig.job.get("traced") else None
    while _again:
        _again = False
        rig.power_on()
        try:
            __import__("main")
            rig.report(ended="by itself")
        except KeyboardInterrupt:
            rig.report(ended="by Ctrl-C")
rig.save_flash()
