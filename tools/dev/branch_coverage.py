"""Checks the branch coverage in build/coverage.json against a floor for each folder."""

import json
import sys

from tools.common.paths import ROOT

FLOORS = {"core": 95, "firmware": 90}


def main() -> int:
    files, missed = json.loads((ROOT / "build/coverage.json").read_bytes())["files"], False
    for folder, floor in FLOORS.items():
        own = [file["summary"] for path, file in files.items() if path.startswith(folder + "/")]
        taken, in_all = (
            sum(each[key] for each in own) for key in ("covered_branches", "num_branches")
        )
        print(f"{folder}: {taken} of {in_all} branches, {taken / in_all:.1%} (at least {floor}%)")
        missed |= 100 * taken < floor * in_all
    return missed


if __name__ == "__main__":
    sys.exit(main())
