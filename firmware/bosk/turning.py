"""Turns the picture of the park to the holder's seat."""

from firmware.bosk.painter import Park


class TurnPicture(Park):
    title = "Turn the picture"
    stops = 4
    hints = ("OK", "Back", "")

    def draw(self) -> None:
        self.cursor = self.turn
        self.draw_ground()
        self.draw_pieces()
        self.draw_points(self.game.summer())

    def status(self) -> str:
        return "◀▶ The first tree has a pale edge"

    def moved_from(self, old: int) -> None:
        self.turn = self.cursor
        self.app.redraw()

    def on_a(self) -> None:
        self.app.store.settings.update("bosk", {"turn": self.turn})
        self.session.show()
