import json
import subprocess

from core import BadRecord, advise, explain, review, score
from host_tests.games import KINDS, whole_game
from tools.common.paths import ROOT
from tools.devices import compiler

_OUTCOMES = """
import json, sys
sys.path.append('hal/lib')
import core
for line in sys.stdin:
    try:
        print(json.dumps([core.score(json.loads(line)), core.explain(json.loads(line))]))
    except core.BadRecord as error:
        print(json.dumps(str(error)))
"""
_COACHING = """
import json, sys
sys.path.append('hal/lib')
import core
for line in sys.stdin:
    record, level = json.loads(line)
    print(json.dumps(core.advise(record, level) if level else core.review(record)))
"""


def on_micropython(unix_port, program, cases):
    text = "\n".join(map(json.dumps, cases))
    done = subprocess.run(
        [unix_port, "-c", program], cwd=ROOT, input=text, capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def outcome(record):
    try:
        return [score(record), explain(record)]
    except BadRecord as error:
        return str(error)


def test_the_core_gives_the_same_on_micropython(unix_port):
    cases = [whole_game(kind, seed) for kind in KINDS for seed in range(1, 5)]
    cases += [case | {"players": case["players"][::-1]} for case in cases]
    cases += [case | {"optoins": {}} for case in cases[:4]]
    assert on_micropython(unix_port, _OUTCOMES, cases) == list(map(outcome, cases))


def test_the_coach_says_the_same_on_micropython(unix_port):
    cases = [(whole_game(kind), 0) for kind in KINDS]
    for game in (whole_game("photosynthesis"), whole_game("photosynthesis-shade")):
        for count, length in enumerate(range(1, len(game["moves"]), 11)):
            cases.append(
                (game | {"moves": game["moves"][:length], "finished": False}, 3 - count % 3)
            )
    here = [advise(record, level) if level else review(record) for record, level in cases]
    assert on_micropython(unix_port, _COACHING, cases) == here


def test_all_device_code_compiles_with_mpy_cross():
    files = [file for top in ("core", "hal", "firmware") for file in (ROOT / top).rglob("*.py")]
    compiled = compiler.compiled({str(file): file.read_bytes() for file in files})
    assert [path for path in compiled if not path.endswith(".mpy")] == [
        str(ROOT / "hal/rp2/tuned.py")
    ]


def test_the_viper_source_compiles_for_each_processor(tmp_path):
    for processor in ("armv6m", "armv7emsp", "rv32imc"):
        command = [compiler.mpy_cross.mpy_cross, f"-march={processor}", "-o", tmp_path / processor]
        subprocess.run([*command, ROOT / "hal/rp2/tuned.py"], check=True)
        assert (tmp_path / processor).stat().st_size < 4000
