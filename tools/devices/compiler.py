"""Compiles source to .mpy files, just as it is written, line numbers and all."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from tools.common.errors import ToolError

Files = dict[str, bytes]
_VIPER = b"@micropython.viper"


def program() -> str:
    mpy_cross.fix_perms()
    return str(mpy_cross.mpy_cross)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compiled(sources: Files) -> Files:
    """Returns .mpy files. Viper stays as source, for each board to compile for its processor."""
    files = {path: code for path, code in sources.items() if _VIPER in code}
    command = program()
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "source.py"), Path(scratch, "output.mpy")
        for path in sources.keys() - files.keys():
            source.write_bytes(sources[path])
            done = subprocess.run(
                [command, "-s", path, "-o", output, source], capture_output=True, text=True
            )
            if done.returncode:
                said = " ".join(done.stderr.replace(str(source), path).split())
                raise ToolError(f"{path} does not compile: {said}")
            files[path.removesuffix(".py") + ".mpy"] = output.read_bytes()
    return dict(sorted(files.items()))
