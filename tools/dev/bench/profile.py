"""Says where the time goes in the presses of the tour that end on one screen."""

import sys

from tools.common.paths import ROOT
from tools.dev.bench import tours
from tools.dev.emulator import images
from tools.dev.emulator.pico import Pico
from tools.dev.emulator.profile import Names

_PRESSES, _LINES = 20, 25

tour = tours.every_screen()
wanted = [at for at, note in enumerate(tour.notes) if [note.screen] == sys.argv[1:]][:_PRESSES]
if not wanted:
    sys.exit("name one of: " + " ".join(sorted({note.screen for note in tour.notes})))
image = images.tallygrove(ROOT / "build/bench")
with Pico(image) as pico:
    pico.switch_on()
    pico.profile()
    costs = pico.play(tour.keys[: wanted[-1] + 1])
for title, table in Names(image).tables(costs[at] for at in wanted).items():
    print(f"\n{title}: emulated ms a press, over {len(wanted)} presses")
    for name, ms in table.most_common(_LINES):
        print(f"{ms / len(wanted):8.2f}  {name}")
