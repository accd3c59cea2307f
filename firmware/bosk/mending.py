"""The corrections that are made on the picture of the park: a tree, or a pile."""

from core.bosk.rules import LIFT, SET_PILE, SQUIRREL_PILE
from firmware.bosk.painter import SquareChoice, TreeChoice
from firmware.ui.menu import Item, Menu, call


class LiftTree(TreeChoice):
    title = "Which tree?"
    hints = ("Take back", "Back", "")

    def draw(self) -> None:
        self.draw_ground()
        self.draw_pieces()
        self.draw_points(self.game.summer())
        self.spots = bytes(sorted(self.trees))
        self.settle(self.cursor)
        self.draw_spot(self.cursor, True)

    def on_a(self) -> None:
        self.session.play((LIFT, self.place_of(self.cursor, False)))


class PileChoice(SquareChoice):
    title = "Which square?"
    hints = ("Change", "Back", "")

    def draw(self) -> None:
        self.offer_all()
        self.draw_ground()
        self.draw_pieces()
        self.draw_spot(self.cursor, True)

    def status(self) -> str:
        return self.describe(self.place_of(self.cursor, True))

    def on_a(self) -> None:
        from firmware.ui.form import AskNumbers

        app, square = self.app, self.place_of(self.cursor, True)

        def enter(seat: int, height: int) -> None:
            self.session.play((SET_PILE, square, seat, height))

        def ask(seat: int) -> None:
            height = [min(max(self.game.piles[square] >> 3, 1), 9)]
            app.push(AskNumbers(app, "In the pile", ["Leaves"], height, 9, call(enter, seat)))

        items = [Item("No leaves", call(enter, 0, 0))]
        for seat in range(self.game.seats):
            items.append(Item("Leaf on top", call(ask, seat), seat=seat))
            items.append(Item("Squirrel", call(enter, seat, SQUIRREL_PILE), seat=seat))
        app.push(Menu(app, "What is there?", items))
