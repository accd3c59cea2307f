"""Bosk's part of the game menu: looking back, overruling and correcting."""

from core.bosk.rules import (
    AUTUMN,
    LIFT,
    REGIONS,
    ROUNDS,
    SET_PILE,
    SET_SUMMER,
    SQUIRREL_PILE,
    WINTER,
    Bosk,
)
from core.game import STAGE
from firmware.bosk.painter import Park, SquareChoice, TreeChoice
from firmware.ui.menu import Item, Menu, call
from firmware.ui.paint import sentence
from hal.buttons import DOWN, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.table.session import Session
    from firmware.ui.view import View


def _opens(
    session: "Session", label: str, view: "Callable[[Session], View]", note: str = ""
) -> Item:
    return Item(label, lambda: session.app.push(view(session)), note=note)


def menu_items(session: "Session") -> list[Item]:
    game: Bosk = session.game
    items = [
        _opens(session, "Correct something", _corrections, "The table is always right"),
        _opens(session, "Turn the picture", TurnPicture, "To match it from your seat"),
        _opens(session, "Summer's trails", _summer),
    ]
    if game.options["autumn"] == "follow":
        items.append(_opens(session, "Paint the map", _map, "Once, and winter counts itself"))
    if _in_autumn(game):
        items.append(Item("Skip to winter", call(session.play, (STAGE, WINTER))))
    return items


def _in_autumn(game: Bosk) -> bool:
    return game.stage == AUTUMN and game.round() < ROUNDS and not game.finished()


def _summer(session: "Session") -> "View":
    from firmware.bosk.contests import Summer

    return Summer(session)


def _map(session: "Session") -> "View":
    from firmware.bosk.map import MapPainter

    return MapPainter(session)


def _corrections(session: "Session") -> Menu:
    game: Bosk = session.game
    items = []
    if len(game.trees) > len(game.turns) * (game.options["autumn"] == "follow") and not game.ended:
        items.append(_opens(session, "Move a tree", LiftTree, "Take it back, and plant it again"))
    items.append(_opens(session, "Summer points", _summer_points, "In place of those worked out"))
    if _in_autumn(game):
        from firmware.bosk.autumn import WindChoice, starter_choice

        items.append(_opens(session, "The wind", WindChoice))
        if not len(game.turns) % game.seats:
            items.append(_opens(session, "Who starts", starter_choice))
    if game.options["autumn"] == "follow" and game.wind >= 0:
        items.append(_opens(session, "A pile of leaves", PileChoice))
    if game.stage == WINTER or game.finished():
        items.append(_opens(session, "A region's counts", _regions))
    return Menu(session.app, "Correct", items)


def _summer_points(session: "Session") -> "View":
    from firmware.ui.form import AskNumbers

    before = session.game.summer()

    def enter(*points: int) -> None:
        moves = [(SET_SUMMER, seat, new) for seat, new in enumerate(points) if new != before[seat]]
        if moves:
            session.play(*moves)

    form = AskNumbers(session.app, "Summer points", session.app.names, list(before), 99, enter)
    form.by_seat = True
    return form


def _regions(session: "Session") -> Menu:
    from firmware.bosk.winter import Counts

    def correct(region: int) -> None:
        session.app.push(Counts(session, region))

    items = [Item(sentence(name), call(correct, region)) for region, name in enumerate(REGIONS)]
    return Menu(session.app, "Which region?", items)


class TurnPicture(Park):
    title = "Turn the picture"
    hints = ("OK", "Back", "")

    def draw(self) -> None:
        self.cursor = self.turn
        self.draw_ground()
        self.draw_pieces()
        self.draw_points(self.game.summer())

    def status(self) -> str:
        return "◀▶ The first tree has a pale edge"

    def step(self, cursor: int, key: int) -> int:
        return (cursor + (1 if key in (DOWN, RIGHT) else -1)) % 4

    def moved_from(self, old: int) -> None:
        self.turn = self.cursor
        self.app.redraw()

    def on_a(self) -> None:
        self.app.store.settings.update("bosk", {"turn": self.turn})
        self.session.show()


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
