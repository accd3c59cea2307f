"""Gives parameters and private tables names that MicroPython already has, before compiling.

MicroPython keeps each distinct name for good, even after its module has gone. Functions, classes
and attributes keep theirs, so a traceback still reads as the source does.
"""

import ast
import builtins
from itertools import chain, count

_BUILT_IN = (
    "append clear copy endswith extend find insert isalpha isdigit islower isspace"
    " isupper join keys lower lstrip pop popitem remove replace reverse rfind rindex rsplit rstrip"
    " send setdefault sort split startswith strip throw update upper values"
)


def _in_use(trees: list[ast.Module]) -> set[str]:
    """Names that mean something beyond the variables of their own module."""
    found = {"self", *dir(builtins)}
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Attribute):
            found.add(node.attr)
        elif isinstance(node, ast.keyword) and node.arg:
            found.add(node.arg)
        elif isinstance(node, ast.alias):
            found |= {node.name, node.asname or node.name}
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            found.add(node.name)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            found |= set(node.names)
        elif isinstance(node, ast.ExceptHandler) and node.name:
            found.add(node.name)
    return found


def _bound(tree: ast.Module) -> set[str]:
    named = (ast.FunctionDef, ast.ClassDef, ast.alias)
    return {node.name for node in ast.walk(tree) if isinstance(node, named)}


def shorten(trees: list[ast.Module], callers: list[ast.Module]) -> None:
    kept = _in_use(trees + callers)
    for tree in trees:
        parameters = [node for node in ast.walk(tree) if isinstance(node, ast.arg)]
        variables = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        tables = {node.id for node in variables if node.id[0] == "_" and node.id.isupper()}
        own = sorted(({node.arg for node in parameters} | tables) - kept)
        taken = _bound(tree) | {node.id for node in variables} | {node.arg for node in parameters}
        spare = chain(_BUILT_IN.split(), (f"v{index}_" for index in count()))
        short = dict(zip(own, (name for name in spare if name not in taken)))
        for parameter in parameters:
            parameter.arg = short.get(parameter.arg, parameter.arg)
        for variable in variables:
            variable.id = short.get(variable.id, variable.id)
