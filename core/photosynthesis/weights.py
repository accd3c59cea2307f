"""The weights that `python -m tools.dev.coach tune` writes. docs/coach-weights.md explains them."""

WEIGHTS: dict[str, tuple[int, ...]] = {
    "seed": (67, 72, 39),
    "small": (54, 67, 95),
    "medium": (79, 60, 95),
    "large": (96, 42, 63),
    "short": (77, 99, 115),
    "spare": (39, 29, 30),
    "kept": (17, -2, 25),
    "bought": (94, 8, 49),
    "trust": (92, 79, 61),
    "light": (-33, 44, 99),
    "shade": (44, 70, 39),
    "fading": (66, 89, 75),
    "site": (37, 13, 28),
    "centre": (-10, 8, 8),
}
