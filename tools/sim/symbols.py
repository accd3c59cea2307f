"""The shapes of our own symbols, in the screen's pixels: for the font tables, and for the page."""

from math import cos, pi, sin

OUTLINES: dict[str, list[tuple[float, float]]] = {
    "▲": [(1, 14), (11, 14), (6, 5)],
    "▼": [(1, 5), (11, 5), (6, 14)],
    "◀": [(10, 4), (10, 15), (1, 9.5)],
    "▶": [(2, 4), (2, 15), (11, 9.5)],
    "→": [(1, 8.5), (6, 8.5), (6, 5), (11, 9.5), (6, 14), (6, 10.5), (1, 10.5)],
    "✓": [(0, 10), (2, 8), (4.5, 11), (10, 3.5), (12, 5), (4.5, 15)],
    "□": [(1, 4), (9, 4), (9, 15), (1, 15), (1, 5), (2, 5), (2, 14), (8, 14), (8, 5), (1, 5)],
}
SUN = 6.5, 9.5, 2.9  # The sun has a centre's x and y, and a radius.
RAY_WIDTH = 1.4
RAYS = [
    (SUN[0] + 4 * across, SUN[1] + 4 * down, SUN[0] + 6.5 * across, SUN[1] + 6.5 * down)
    for across, down in [(cos(ray * pi / 4), sin(ray * pi / 4)) for ray in range(8)]
]


def as_paths() -> dict[str, dict[str, str | float]]:
    """Returns each symbol's filled shape and any lines, as SVG paths."""
    paths: dict[str, dict[str, str | float]] = {
        symbol: {"filled": "M" + "L".join(f"{x},{y}" for x, y in points) + "Z"}
        for symbol, points in OUTLINES.items()
    }
    x, y, radius = SUN
    paths["☀"] = {
        "filled": f"M{x - radius},{y}a{radius},{radius} 0 1 0 0,-0.01Z",
        "lines": "".join("M{:.2f},{:.2f}L{:.2f},{:.2f}".format(*ray) for ray in RAYS),
        "lineWidth": RAY_WIDTH,
    }
    return paths
