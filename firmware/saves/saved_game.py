"""A game as it is stored: who played, with which options, and the log of its entries."""

from core.options import Options


class SavedGame:
    def __init__(self, game: str, names: list[str], colours: list[int], options: Options) -> None:
        self.game = game
        self.names = names
        self.colours = colours
        self.options = options
        self.number = 0  # its place in history
        self.id = ""  # the same wherever the game is copied
        self.date = ""
        self.note = ""
        self.log = bytearray()
        self.end = 0  # entries beyond this were undone
        # The outcome, so that history can be listed without the rules.
        self.finished = False
        self.totals: list[int] = []
        self.ranks: list[int] = []
