"""Who has won, in a few words."""

from core.standings import Standings


def verdict(standings: Standings) -> str:
    game, sides = standings.game, standings.leaders_of(standings.winners)
    if game.together or not sides:
        return "All win" if sides else "Nobody wins"
    return "A shared win" if sides[1:] else game.side_name(sides[0]) + " wins"
