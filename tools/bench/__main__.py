import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

from tools.bench import Row, memory, presses, speed, storage
from tools.errors import ToolError
from tools.paths import ROOT


def measure() -> list[Row]:
    if not shutil.which("valgrind"):
        raise ToolError("valgrind counts the instructions: install it (apt install valgrind)")
    # The pilots run the firmware in this process, so they plan one at a time; the rest is waiting.
    jobs = speed.jobs() + memory.jobs() + storage.jobs()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [row for rows in pool.map(lambda job: job(), jobs) for row in rows] + presses.rows()


def main() -> None:
    rows = measure()
    (ROOT / "build").mkdir(exist_ok=True)
    (ROOT / "build/bench.json").write_text(json.dumps([row._asdict() for row in rows], indent=1))
    print("| Measure | Value | Budget | Unit |\n|---|--:|--:|---|")
    for row in rows:
        budget = (
            "" if row.budget is None else f"{row.budget:g}" + ("" if row.holds() else " MISSED")
        )
        print(f"| {row.name} | {row.value:g} | {budget} | {row.unit} |")
    missed = sum(not row.holds() for row in rows)
    print(f"\n{missed} over budget. Milliseconds are estimates for a Pico; no board was measured.")


try:
    main()
except ToolError as error:
    sys.exit(str(error))
