import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from core import score
from host_tests.games import whole_game
from host_tests.table import Table, run, scores
from tools.replay import plan
from tools.rig.panel import as_sent
from tools.sim import flash, headless


@pytest.mark.parametrize(
    "kind", ["photosynthesis-shade", "arboretum-z-man", "bosk-counts", "wingspan-points"]
)
def test_a_whole_game_on_displayio_looks_and_scores_as_on_micropython(tmp_path, kind):
    assert run("deploy", "--board", "picosystem-circuitpython", "--to", tmp_path)[0] == 0
    record = whole_game(kind)
    keys = plan(record)
    shots = [len(keys) // 2, len(keys)]
    board = Path(__file__).with_name("circuitpython_board.py")
    command = [sys.executable, board, " ".join(keys), " ".join(map(str, shots))]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=200)
    (saved,) = Table(flash.read(tmp_path)).records()
    assert scores(score(saved)) == scores(score(record))
    for shot, expected in zip(shots, headless.run(keys, {}, shots).pictures, strict=True):
        with Image.open(tmp_path / f"shot-{shot}.png") as seen:
            difference = ImageChops.difference(as_sent(seen), as_sent(expected)).convert("L")
        assert sum(difference.histogram()[1:]) < 300  # the curve of a disc may differ by a pixel
