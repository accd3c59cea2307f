"""A Photosynthesis board and its tally as text."""

from .board import SIDES, cell_at, is_shaded, light, owner, size_of
from .rules import ENERGY_PER_POINT, Photosynthesis

SUN_STANDS = ("west", "north-west", "north-east", "east", "south-east", "south-west")


def _space(standing: int, shadow: int) -> str:
    if not standing:
        return " ## " if shadow else " .. "
    label = "ABCD"[owner(standing)] + str(size_of(standing))
    return f"[{label}]" if is_shaded(standing, shadow) else f" {label} "


def picture(game: Photosynthesis) -> list[str]:
    shadows = light(game.board, game.sun, game.seats)[0]
    lines = []
    for r in range(-3, 4):
        cells = [cell_at(q, r) for q in range(-3, 4) if cell_at(q, r) >= 0]
        spaces = "".join(_space(game.board[cell], shadows[cell]) for cell in cells)
        lines.append(("  " * abs(r) + spaces).rstrip())
    key = ", ".join("ABCD"[seat] + " " + name for seat, name in enumerate(game.names))
    return lines + ["", key + "; 0 seed to 3 large; [ ] shaded piece, ## shadow"]


def tally(game: Photosynthesis) -> list[str]:
    lines = [f"The sun is on side {game.sun}, in the {SUN_STANDS[game.sun]}."]
    for seat, name in enumerate(game.names):
        tokens = " + ".join(str(token) for token in game.tokens[seat]) or "none"
        energy = game.energy[seat]
        income = " ".join(str(game.income(side)[seat]) for side in range(SIDES))
        lines.append(f"{name}: tokens {tokens}; {energy} energy gives {energy // ENERGY_PER_POINT}")
        lines.append(f"  income from sun sides 0-5: {income}")
    return lines


def explain(game: Photosynthesis) -> list[str]:
    return picture(game) + [""] + tally(game)
