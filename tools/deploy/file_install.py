"""Brings a board or a folder up to date, without touching its saved games."""

import re

from tools.common.errors import ToolError
from tools.common.terminal import with_progress
from tools.deploy import mpy_files
from tools.deploy.targets import Target, digest
from tools.devices.flash import MANIFEST

# Only paths like these are removed on the word of a board's manifest. The packs and their loader
# are leftovers of earlier releases.
_OURS = re.compile(
    r"(core|hal|firmware|lib)(/\w+)+\.m?py|packs/\w[\w.]*"
    r"|(pack_loader|typing|abc)\.mpy|(main|code|boot)\.py"
)


def _keep_the_owners(target: Target, name: str) -> None:
    theirs = target.read(name)
    if not theirs.startswith(mpy_files.HEADER):
        kept = name + ".before-tallygrove"
        while target.digests([kept]).get(kept, digest(theirs)) != digest(theirs):
            kept += "-2"
        target.write(kept, theirs)
        print(f"Your own {name} is kept as {kept}")


def install(target: Target, files: mpy_files.Tree) -> int:
    """Returns how many files were copied."""
    listed = (
        target.read(MANIFEST).decode(errors="replace").split() if target.digests([MANIFEST]) else []
    )
    leftovers = [path for path in listed if _OURS.fullmatch(path) and path not in files]
    present = target.digests([*files, *leftovers])
    changed = [path for path, data in files.items() if present.get(path) != digest(data)]
    for path in changed:
        if "/" not in path and path.endswith(".py") and path in present:
            _keep_the_owners(target, path)
    starter = list(files)[-1]
    if changed or leftovers:
        target.write(MANIFEST, "\n".join([*files, *leftovers]).encode())
        if starter in present:  # A mix of two versions must never run.
            target.remove(starter)
        changed = [path for path in changed if path != starter] + [starter]
    for path in leftovers:
        if path in present:
            target.remove(path)
    for folder in sorted({path.rpartition("/")[0] for path in leftovers} - {""}, reverse=True):
        target.remove_if_empty(folder)
    for path in with_progress(changed, "files"):
        (target.write if path == starter else target.write_code)(path, files[path])
    written = target.digests(changed)
    for path in changed:
        if written.get(path) != digest(files[path]):
            raise ToolError(f"{path} does not read back as it was written: run this again")
    if leftovers or (not changed and listed != list(files)):
        target.write(MANIFEST, "\n".join(files).encode())
    return len(changed)
