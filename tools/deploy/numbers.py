"""Writes each named whole number in place before compiling, as MicroPython's const() would.

const() works only within a module. Across modules every such name would cost a board an entry in
each module that imports it, and a lookup at each use.
"""

import ast
import contextlib
from typing import Any

_PURE = {"__builtins__": {}, "len": len, "range": range, "const": int}


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _names(statement: ast.Assign) -> list[str]:
    nodes = [node for target in statement.targets for node in ast.walk(target)]
    return [node.id for node in nodes if isinstance(node, ast.Name)]


class _Program:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.trees = {_module_name(path): tree for path, tree in trees.items()}
        nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        self.attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self._values: dict[str, dict[str, Any]] = {}

    def origin(self, module: str, statement: ast.ImportFrom) -> str:
        package = module.split(".")[: -statement.level] if statement.level else []
        return ".".join([*package, statement.module or ""])

    def values(self, module: str) -> dict[str, Any]:
        """The capitalised names of a module that can be worked out without running it."""
        if module not in self._values:
            found = self._values[module] = {}
            for statement in self.trees[module].body if module in self.trees else ():
                if isinstance(statement, ast.ImportFrom):
                    theirs = self.values(self.origin(module, statement))
                    names = [alias for alias in statement.names if alias.name in theirs]
                    found |= {alias.asname or alias.name: theirs[alias.name] for alias in names}
                elif isinstance(statement, ast.Assign) and all(map(str.isupper, _names(statement))):
                    with contextlib.suppress(NameError):
                        exec(ast.unparse(statement), dict(_PURE), found)
        return self._values[module]

    def numbers(self, module: str) -> dict[str, int]:
        return {name: n for name, n in self.values(module).items() if isinstance(n, int)}


class _Folder(ast.NodeTransformer):
    def __init__(self, program: _Program, module: str) -> None:
        self._program, self._module = program, module
        self._numbers = program.numbers(module)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        known = node.id in self._numbers and isinstance(node.ctx, ast.Load)
        return ast.Constant(self._numbers[node.id]) if known else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """One that may be read as `module.NAME` has to stay."""
        names = set(_names(node))
        spent = names and names <= self._numbers.keys() and not names & self._program.attributes
        return ast.Pass() if spent else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt:
        theirs = self._program.numbers(self._program.origin(self._module, node))
        self._numbers |= {
            a.asname or a.name: theirs[a.name] for a in node.names if a.name in theirs
        }
        node.names = [alias for alias in node.names if alias.name not in theirs]
        return node if node.names else ast.Pass()

    def visit_If(self, node: ast.If) -> ast.AST:
        for_types = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return ast.Pass() if for_types else self.generic_visit(node)


def fold(trees: dict[str, ast.Module]) -> None:
    """The trees are by path."""
    program = _Program(trees)
    folders = {name: _Folder(program, name) for name in program.trees}  # before any tree changes
    for name, tree in program.trees.items():
        folders[name].visit(tree)
