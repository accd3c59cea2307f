"""The live heap on the 32-bit WebAssembly build, and what a cursor move allocates."""

import json
import subprocess
from functools import cache, partial

from core import games
from hal.buttons import NAMES
from tools import downloads, rig
from tools.bench import Row, speed, workloads
from tools.deploy import tree
from tools.paths import ROOT
from tools.sim.flash import SAVES, Files

HEAP_BUDGET = 110
KB = "KB of 1,000 bytes"


@cache
def _firmware() -> Files:
    plain = (ROOT / "hal/sim/plain.py").read_bytes() + b"def expand(*anything): pass"
    return tree.build("pico-lcd13", {"hal/rp2/viper.py": plain}) | rig.scripts()


def live_heap(keys: list[str], saves: Files) -> list[float]:
    """In KB, at power-on and then for each key: the most after any turn of the loop."""
    files = _firmware() | {f"{SAVES}/{name}": data for name, data in saves.items()}
    job = {
        "runtime": (downloads.npm_package(downloads.WEBASSEMBLY) / "micropython.mjs").as_uri(),
        "files": {path: data.hex() for path, data in files.items()},
        "keys": [NAMES.index(key) for key in keys],
    }
    command = [downloads.program("node"), str(ROOT / "tools/bench/heap.mjs")]
    done = subprocess.run(
        command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True
    )
    return [round(live / 1000, 1) for live in json.loads(done.stdout)]


def _game(game: str) -> list[Row]:
    tour, title = workloads.game_tour(game), games.title(game)
    heap = live_heap(tour.keys, {})
    reports = rig.run("measure", tour.keys, heap="8M", allocations=True).reports
    allocated = speed.percentile_95(move["allocated"] for move in speed.cursor_moves(reports))
    rows = [
        Row(f"{title}: live heap at its peak", max(heap), KB, HEAP_BUDGET),
        Row(f"{title}: allocated by a cursor move, 95th percentile", allocated, "bytes", 512),
    ]
    if "qr" in tour.shots:
        rows.append(
            Row("QR screen: live heap at its peak", heap[tour.shots["qr"]], KB, HEAP_BUDGET)
        )
    return rows


def jobs() -> list[speed.Job]:
    for game in games.NAMES:
        workloads.game_tour(game)
    return [partial(_game, game) for game in games.NAMES]
