"""From source to the .mpy files of a board, made as small in memory as they can be."""

import ast
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import mpy_cross

from tools.deploy import names, numbers
from tools.errors import ToolError

Files = dict[str, bytes]
_VIPER = b"@micropython.viper"


def _source(tree: ast.Module) -> bytes:
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
            parts = [ast.unparse(part) for part in node.value.elts]
            if parts[1:]:  # unparse would add brackets, with which `a, b = c, d` allocates
                node.value = ast.Name(", ".join(parts))
    return ast.unparse(tree).encode()


def slimmed(sources: Files, callers: Iterable[bytes] = ()) -> Files:
    """The same program with fewer names. A package needs no file that has only its docstring."""
    try:
        trees = {path: ast.parse(code, path) for path, code in sources.items()}
    except SyntaxError as error:
        raise ToolError(
            f"{error.filename} does not compile: line {error.lineno}: {error.msg}"
        ) from None
    numbers.fold(trees)
    names.shorten(list(trees.values()), [ast.parse(code) for code in callers])
    empty = [path for path, tree in trees.items() if all(type(s) is ast.Expr for s in tree.body)]
    return {
        path: _source(tree)
        for path, tree in trees.items()
        if not (path in empty and path.endswith("/__init__.py"))
    }


def compiled(sources: Files, checks: bool = False) -> Files:
    """Without `checks`, asserts and line numbers are left out."""
    mpy_cross.fix_perms()
    # Machine code in a .mpy would suit only one processor.
    files = {path: code for path, code in sources.items() if _VIPER in code}
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "source.py"), Path(scratch, "output.mpy")
        for path in sources.keys() - files.keys():
            source.write_bytes(sources[path])
            # Its file name would be one more name, and the module's own is there anyway.
            flags = ["-O0" if checks else "-O3", "-s", Path(path).stem, "-o", str(output)]
            done = subprocess.run(
                [mpy_cross.mpy_cross, *flags, source], capture_output=True, text=True
            )
            if done.returncode:
                said = " ".join(done.stderr.replace(str(source), path).split())
                raise ToolError(f"{path} does not compile: {said}")
            files[path.removesuffix(".py") + ".mpy"] = output.read_bytes()
    return dict(sorted(files.items()))
