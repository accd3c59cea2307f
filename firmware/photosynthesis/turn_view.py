"""The board during somebody's turn, with everybody's energy."""

from core.photosynthesis.rules import Photosynthesis
from firmware.photosynthesis.board_view import BoardView
from firmware.photosynthesis.opponent_seats import level_to_move
from firmware.table.table import Table


class TurnView(BoardView):
    def __init__(self, table: Table[Photosynthesis]) -> None:
        super().__init__(table)
        self.seat = self.game.player()
        self.title = self.ui.names[self.seat]

    def draw_energy(self) -> None:
        """Draws each player's energy, over this round's income or else what the cap took."""
        game = self.game
        for seat in range(game.seats):
            change = f"+{game.earned[seat]}" if game.earned else ""
            if game.capped and game.capped[seat]:
                change = f"-{game.capped[seat]}"
            self.picture.corner(seat, game.energy[seat], change, seat == self.seat)


def announce_any_round(table: Table[Photosynthesis]) -> None:
    """Announces a round that has just begun, unless the toast would hide the handheld's move."""
    game = table.game
    if game.round_has_just_begun() and not level_to_move(table):
        lost = sum(game.capped)
        news = f"{lost}☀ lost to the cap" if lost else "income is paid"
        table.ui.toast(f"Round {game.round()}: {news}")
