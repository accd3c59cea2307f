"""Two ways to arrive at a cell of the sheet: adding up birds, and naming bonus cards."""

from core.wingspan import bonus
from core.wingspan.rules import BIRDS, BONUS, DROP_CARD, SET, SET_CARD
from firmware.ui.form import AskNumbers, Form
from firmware.ui.menu import Item, Menu, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.wingspan.sheet import Sheet

_USUAL_BIRD = 4


class BirdAdder(Form):
    """Adds each bird to the sheet's number. The sum is saved as it grows."""

    hints = ("Add", "Done", "")
    by_seat = False
    most, stride = 99, 5

    def __init__(self, sheet: "Sheet", seat: int) -> None:
        self._sheet, self.seat, self._added = sheet, seat, 0
        self.title = sheet.app.names[seat]
        super().__init__(sheet.app, [(0, 0), (0, 1)])

    def label(self, page: int, row: int) -> str:
        return "Birds so far" if row else f"Bird {self._added + 1}"

    def value(self, page: int, row: int) -> int:
        return self._sheet.cursor if row else _USUAL_BIRD

    def on_a(self) -> None:
        total = self._sheet.cursor + self.cursor
        if self._sheet.session.enter((SET, BIRDS, self.seat, total)):
            self._sheet.cursor, self._added = total, self._added + 1
            self.go_to(0)


class BonusCards(Menu):
    corner = "Bonus cards"
    hints = ("Choose", "Done", "Drop")

    def __init__(self, sheet: "Sheet", seat: int) -> None:
        super().__init__(sheet.app, sheet.app.names[seat])
        self._sheet, self._game, self.seat = sheet, sheet.game, seat

    def build(self) -> list[Item]:
        items = [Item("Add a card", self._choose)]
        for held in self._game.cards[self.seat]:
            points = str(bonus.points(held[0], held[1:]))
            items.append(
                Item(bonus.CARDS[held[0]][0], call(self._count, held[0], held[1:]), points)
            )
        return items

    def _choose(self) -> None:
        def chosen(card: int) -> None:
            self.app.pop()
            self._count(card, ())

        cards = sorted((c[0], n) for n, c in enumerate(bonus.CARDS) if c[1] in self._game.sets)
        items = [Item(name, call(chosen, card)) for name, card in cards]
        self.app.push(Menu(self.app, "Which card?", items))

    def _count(self, card: int, counts: tuple[int, ...]) -> None:
        name, _, unit, _ = bonus.CARDS[card]
        labels = [f"How many {unit}s"]
        if bonus.by_column(card):
            labels = [f"Column {column + 1}" for column in range(bonus.COLUMNS)]
        values = list(counts) + [0] * (len(labels) - len(counts))
        form = AskNumbers(self.app, name, labels, values, 99, call(self._enter, SET_CARD, card))
        form.stride = 5
        self.app.push(form)

    def _enter(self, verb: int, card: int, *counts: int) -> None:
        if self._sheet.session.enter((verb, self.seat, card) + counts):
            self._sheet.cursor = self._game.sheet[BONUS][self.seat]
            self.app.redraw()

    def on_x(self) -> None:
        if self.cursor:
            self._enter(DROP_CARD, self._game.cards[self.seat][self.cursor - 1][0])
