import argparse

from core.photosynthesis.weights import WEIGHTS
from tools.dev.coach import strength, tuning

parser = argparse.ArgumentParser(prog="python -m tools.dev.coach")
parser.add_argument("job", choices=("measure", "tune"))
parser.add_argument("--steps", type=int, default=60, help="of tuning, 240 games each")
parser.add_argument("--seed", type=int, default=1, help="of tuning")
args = parser.parse_args()
if args.job == "measure":
    raise SystemExit(strength.report())
for step, (weights, lead) in enumerate(tuning.improved(WEIGHTS, args.steps, args.seed), 1):
    print(f"Step {step}: {lead:.1f} points ahead of the baseline", flush=True)
    tuning.keep(weights)
