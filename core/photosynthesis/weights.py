"""Written by `python -m tools.coach tune`. docs/coach.md says what each one weighs."""

WEIGHTS: dict[str, tuple[int, ...]] = {
    "seed": (69, 47, 77),
    "small": (55, 60, 94),
    "medium": (84, 67, 95),
    "large": (93, 43, 83),
    "short": (77, 106, 103),
    "spare": (35, 39, 37),
    "kept": (-2, 1, 17),
    "bought": (58, 8, 76),
    "trust": (94, 76, 83),
    "light": (-15, 43, 73),
    "shade": (20, 43, 43),
    "fading": (75, 96, 78),
    "site": (31, 19, 23),
    "centre": (-23, 14, 4),
}
