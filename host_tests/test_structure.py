"""Which code may know of which, and where it says so."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from core import games
from tools.common.paths import ROOT

_OURS = ("core", "hal", "firmware")
TREES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts): ast.parse(file.read_bytes())
    for top in (*_OURS, "tools")
    for file in (ROOT / top).rglob("*.py")
}
ON_A_DEVICE = {name: tree for name, tree in TREES.items() if not name.startswith("tools.")}
# From the bottom up: a part of the firmware imports only its own and earlier rows.
_LAYERS = (
    ("left_out", "version", "__init__"),
    ("areas", "ui", "screen_saver", "idle_job"),
    ("saves", "needs_the_image"),
    ("outcome_words",),
    ("ledger", "destinations"),
    ("context",),
    ("crash", "date_entry", "loading", "durations", "table_tools"),
    ("club",),
    ("club_area", "tools_area", "planner"),
    ("planner_area",),
    ("table",),
    games.NAMES,
    ("shell",),
    ("navigation",),
    ("app",),
    ("main", "touch"),
)


# The same for tools/. Only contributors run dev/, and the wheel leaves it out.
_TOOL_LAYERS = (
    ("__init__", "common"),
    ("devices",),
    ("backup", "image"),
    ("importing", "deploy", "svg"),
    ("exporting", "stats"),
    ("sim",),
    ("replay",),
    ("command",),
    ("dev",),
)


def _module(name):
    return next((each for each in (name, name + ".__init__") if each in TREES), None)


def _running(node):
    """Yields every node but those that only the type checker sees."""
    if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _running(child)


def imports(name):
    """Every module that one imports, anywhere in it."""
    for node in _running(TREES[name]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = name.split(".")[: -node.level] if node.level else []
            source = ".".join([*base, *filter(None, [node.module])])
            for alias in node.names:
                yield _module(f"{source}.{alias.name}") or _module(source) or source


def imported_by(package):
    return {found for name in TREES if name.startswith(package + ".") for found in imports(name)}


def _tops(modules):
    return {module.partition(".")[0] for module in modules}


def test_the_core_and_the_hal_know_nothing_of_each_other_or_the_firmware():
    assert _tops(imported_by("core")) == {"core", "abc", "array", "binascii", "json", "typing"}
    assert not _tops(imported_by("hal")) & {"core", "firmware", "tools"}
    assert not _tops(imported_by("firmware")) & {"tools", "machine", "framebuf", "displayio"}


def test_no_imports_form_a_circle():
    graph = {name: set(imports(name)) for name in TREES}
    graph["core.__init__"] = set()  # the library's two functions; the rest need only its BadRecord
    assert len(list(TopologicalSorter(graph).static_order())) > len(TREES)


@pytest.mark.parametrize(("top", "layers"), [("firmware.", _LAYERS), ("tools.", _TOOL_LAYERS)])
def test_arrows_point_one_way(top, layers):
    layer = {part: height for height, parts in enumerate(layers) for part in parts}
    for name in [name for name in TREES if name.startswith(top)]:
        own = name.split(".")[1]
        parts = {other.split(".")[1] for other in imports(name) if other.startswith(top)}
        assert all(part == own or layer[part] < layer[own] for part in parts), name


def test_only_a_games_own_folders_name_it():
    for name in ON_A_DEVICE:
        named = {part for other in imports(name) for part in other.split(".")} & set(games.NAMES)
        assert named <= set(name.split(".")), name
    assert "core" not in _tops(imported_by("firmware.ui"))


def _modules_with(is_wanted):
    """Returns a module's name for each such node in it that is not at its top."""
    return sorted(
        name
        for name, tree in ON_A_DEVICE.items()
        for node in _running(tree)
        if is_wanted(node) and node not in tree.body
    )


def test_imports_stand_at_the_top_but_for_those_that_enter_an_area():
    ways_in = ["club_area", *["navigation"] * 2, *["planner_area"] * 2, "tools_area"]
    ways_in = [f"firmware.{name}" for name in ways_in]
    areas = _modules_with(lambda node: isinstance(node, ast.Call) and ast.unparse(node) == "Area()")
    assert areas == sorted([*ways_in, "firmware.planner.what_to_play", "firmware.saves.outcome"])
    late = _modules_with(lambda node: isinstance(node, ast.Import | ast.ImportFrom))
    assert late == ["core.__init__", *ways_in]


def test_shared_code_is_typed_for_any_game_without_any():
    files = (ROOT / "firmware").rglob("*.py")
    loose = re.compile(r"\b(Table|Session|Declaration|Rules|MoveOf|Timeline)\[Any\]")
    assert [file.name for file in files if loose.search(file.read_text(encoding="utf-8"))] == []


def test_a_device_has_every_name_that_is_imported_from_typing():
    wanted = {
        alias.name
        for tree in ON_A_DEVICE.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module == "typing"
        for alias in node.names
    }
    ours = {}
    exec((ROOT / "hal/lib/typing.py").read_text(), ours)
    assert wanted == {name for name in ours if name[0] != "_"}


def test_something_calls_every_method():
    """The checker cannot see that an override has lost its name, and is then never called."""
    files = [file for top in (*_OURS, "tools") for file in (ROOT / top).rglob("*.py")]
    used = {word for file in files for word in re.findall(r"\.(\w+)", file.read_text())}
    methods = {
        f"{name}.{method.name}"
        for name, tree in ON_A_DEVICE.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef) and not name.startswith("hal.")
        for method in node.body
        if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef)
        and method.name not in used
        and not method.name.endswith("__")
    }
    assert not methods
