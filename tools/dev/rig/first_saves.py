"""What a device in the soak starts with: nothing, or what an earlier version of the saves left."""

import json

from firmware.saves.documents import VERSION
from tools.common.paths import ROOT
from tools.devices.in_memory import Files


def first_saves(seed: int) -> Files:
    """Successive seeds go through a blank device and each earlier version in turn."""
    version = seed % VERSION
    if not version:
        return {}
    stored = json.loads((ROOT / f"host_tests/fixtures/saves-{version}.json").read_bytes())
    return {name: bytes.fromhex(text) for name, text in stored["files"].items()}
