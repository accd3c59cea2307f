from itertools import pairwise

from hal.buttons import DOWN, NONE, A
from hal.sim.parts import HostButtons
from tools.dev import rig

_CONTACTS = """
import fake_machine, fake_time, random, rig
rig.load_flash()
handheld = rig.Handheld()
handheld.restart()
buttons, pins = handheld.app.context.device.buttons, rig.job["buttons"]

def bounce(pin, closed):
    for level in [closed, not closed] * random.randint(0, 6) + [closed]:
        fake_time.now += random.randint(0, 2)
        fake_machine.contact(pin, level)
    fake_time.now += random.randint(25, 120)

def heard():
    keys = [buttons.poll(fake_time.now) for _ in range(40)]
    return [key for key in keys if key >= 0]

random.seed(1)
for _ in range(20):
    pressed = [random.randint(0, 7) for _ in range(25)]
    for key in pressed:
        bounce(pins[key], True)
        bounce(pins[key], False)
    rig.report(pressed=pressed, heard=heard())
# A whole tap during a flash erase: one latched interrupt, with the pin high again.
fake_machine.interrupt(pins[4])
rig.report(pressed=[4], heard=heard())
"""


def test_bouncing_contacts_give_one_press_each_and_all_are_queued(unix_port):
    reports = rig.run("contacts", source=_CONTACTS).reports
    assert len(reports) == 21 and all(each["heard"] == each["pressed"] for each in reports)


def repeats(key, start):
    buttons = HostButtons()
    buttons.held = key
    buttons.queue(key)
    return [now for now in range(start, start + 3000) if buttons.poll(now % 2**30) != NONE]


def test_a_held_direction_repeats_and_speeds_up_even_as_the_clock_wraps():
    gaps = [b - a for a, b in pairwise(repeats(DOWN, 2**30 - 900))]
    assert gaps == sorted(gaps, reverse=True) and (gaps[0], gaps[1], gaps[-1]) == (380, 150, 50)


def test_a_held_button_does_not_repeat():
    assert repeats(A, 0) == [0]


def test_b_held_at_power_on_stops_at_the_repl(unix_port):
    outcome = rig.run("play", ["A"], held=[5])
    assert outcome.reports[0] == {"ended": "by itself"} and "B is held" in outcome.said[0]


def test_ctrl_c_gets_through(unix_port):
    assert rig.run("play", ["A", "A", "A"]).reports[0]["ended"] == "by Ctrl-C"
