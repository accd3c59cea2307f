"""Arboretum's rights and paths as text."""

from ..options import POINTS
from .cards import SPECIES, card_name
from .paths import spelled_out
from .rules import Arboretum


def explain(game: Arboretum) -> list[str]:
    if game.detail == POINTS:
        return ["Each species was given as points."]
    lines = []
    for species in game.species:
        sums, rights = game.sums(species), game.rights(species)
        cancelled = game.cancelled_eight(species)
        held = ", ".join(
            f"{name} {sums[seat]}" + (" (8 cancelled by the 1)" if seat == cancelled else "")
            for seat, name in enumerate(game.names)
        )
        holders = " and ".join(game.names[seat] for seat in rights)
        lines.append(f"{SPECIES[species]}: in hand {held}; the right goes to {holders}")
        for seat, name in enumerate(game.names):
            path = game.best_paths(seat).get(species)
            if path:
                verdict = "" if seat in rights else " (no right, not scored)"
                lines.append(f"  {name}: {spelled_out(path, game.doubles_from)}{verdict}")
                lines.append("    " + " > ".join(card_name(card) for card in path))
            elif seat in rights:
                lines.append(f"  {name}: no path")
    return lines
