"""Which source files make up the firmware, for each kind of device."""

from tools.paths import ROOT

# Records are a computer's and a browser's business, and flash is scarce.
_RECORDS = (
    *("fields", "reading", "records", "results", "reviews", "summaries", "written_dates"),
    *("record", "notation", "layout_file"),
)
_ONLY_ON = {
    "micropython": ("hal/rp2/", "hal/frame.py", "hal/st7789_tuning.py"),
    "circuitpython": ("hal/circuitpython/", "hal/st7789_tuning.py"),
    "browser": ("hal/sim/", "hal/frame.py", "hal/touch.py", "firmware/touch/"),
}


def library() -> dict[str, bytes]:
    """What a device's Python lacks. These are imported by their bare names, as on a computer."""
    return {file.name: file.read_bytes() for file in sorted((ROOT / "hal/lib").glob("*.py"))}


def sources(platform: str) -> dict[str, bytes]:
    """By path on the device, leaving out the board files."""
    foreign = {prefix for prefixes in _ONLY_ON.values() for prefix in prefixes}
    left_out = (*(foreign - set(_ONLY_ON[platform])), "hal/boards/", "hal/lib/")
    folder = "lib/" if platform == "circuitpython" else ""
    found = {folder + name: source for name, source in library().items()}
    for package in ("core", "hal", "firmware"):
        for file in sorted((ROOT / package).rglob("*.py")):
            path = file.relative_to(ROOT).as_posix()
            for_records = file.stem in _RECORDS or (package, file.stem) == ("core", "explain")
            for_records |= path.startswith("firmware/backup/")
            if not path.startswith(left_out) and (platform == "browser" or not for_records):
                found[path] = file.read_bytes()
    return found
