"""Plays, wins, best and average for each name and game."""


class Statistics:
    def __init__(self) -> None:
        self._tallies: dict[tuple[str, str], tuple[int, int, int, int]] = {}

    def add(self, game: str, names: list[str], totals: list[int], ranks: list[int]) -> None:
        """Count one finished game. A shared win is a win."""
        for name, total, rank in zip(names, totals, ranks):
            plays, wins, best, points = self._tallies.get((name, game), (0, 0, 0, 0))
            self._tallies[name, game] = (
                plays + 1,
                wins + (rank == 1),
                max(best, total),
                points + total,
            )

    def rows(self) -> list[tuple[str, str, int, int, int, str]]:
        """Name, game, plays, wins, best, and the average to one decimal."""
        rows = []
        for name, game in sorted(self._tallies):
            plays, wins, best, points = self._tallies[name, game]
            tenths = (20 * points + plays) // (2 * plays)
            rows.append((name, game, plays, wins, best, f"{tenths // 10}.{tenths % 10}"))
        return rows
