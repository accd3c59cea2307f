"""What a screen reader calls each target."""

from firmware.touch.target import Target
from firmware.ui.view import View


def spoken(view: View, targets: list[Target]) -> list[str]:
    """Returns what a screen reader says for each target.

    A spot has its words, then its status and then its place, where those tell it from others.
    """
    spots = [target for target in targets if target.spot is not None]
    said = [[target.label] for target in spots]
    statuses = [_status_at(view, target) for target in spots]
    if len(set(statuses)) > 1 or not all(target.label for target in spots):
        said = [words + [status] for words, status in zip(said, statuses)]
    if len({tuple(words) for words in said}) < len(said):
        said = [words + [place] for words, place in zip(said, _places(spots))]
    return [
        ", ".join(filter(None, said[spots.index(target)])) if target in spots else target.label
        for target in targets
    ]


def _status_at(view: View, target: Target) -> str:
    cursor, view.cursor = view.cursor, target.spot or 0
    status = view.status()
    view.cursor = cursor
    return status


def _places(spots: list[Target]) -> list[str]:
    """Returns each spot's row and column, counted among the spots that are on offer."""
    middles = [target.middle() for target in spots]
    columns, rows = sorted({x for x, _ in middles}), sorted({y for _, y in middles})
    return [f"row {rows.index(y) + 1}, column {columns.index(x) + 1}" for x, y in middles]
