"""The table aid: the rules that get forgotten, in a few words, and a birdfeeder."""

from core.wingspan.feeder import Feeder
from core.wingspan.rules import OCEANIA
from firmware.ui.menu import Item, Menu, call
from firmware.ui.page import Page
from firmware.ui.paint import sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

_ROW = "Then this row's powers, right to left. Powers are optional."
_TOPICS = (
    (
        "Play a bird",
        "Pay its food and the column's eggs. Here only, any 2 food stand for 1.",
        "It takes the leftmost free space of a habitat it allows.",
        'You may use its "when played" power.',
    ),
    ("Gain food", "Take dice from the feeder. Some spaces trade a card for one more die.", _ROW),
    ("Lay eggs", "Put eggs on your birds. Some spaces trade a food for one more egg.", _ROW),
    (
        "Draw cards",
        "From the tray or the deck. Some spaces trade an egg for one more card.",
        "Refill the tray after the turn.",
        _ROW,
    ),
    (
        "Nectar",
        'Spent on a bird, an "any food" power or an upgrade, it goes on that row\'s spent space.',
        "Unused, it is lost at the round's end. In each habitat, most spent scores 5 and next 2.",
    ),
)
_NO_REACTIONS = 'These set off no "once between turns" powers.'


def table_aid(session: "Session") -> Menu:
    app, oceania = session.app, OCEANIA in session.game.sets
    discard = " Discard unused nectar." if oceania else ""
    topics = list(_TOPICS if oceania else _TOPICS[:-1]) + [
        (
            "End of a round",
            f"Round-end powers, in turn order.{discard} Score the goal.",
            _NO_REACTIONS,
        ),
        (
            "End of the game",
            "After round 4's goal, use game-end powers.",
            _NO_REACTIONS,
            "Most unused food breaks a tie.",
        ),
    ]

    def read(topic: tuple[str, ...]) -> None:
        app.push(Page(app, topic[0], topic[1:]))

    def feeder() -> None:
        if "feeder" not in session.kept:
            session.kept["feeder"] = Feeder(oceania, app.device.power.random_below)
        app.push(Birdfeeder(session))

    items = [Item(topic[0], call(read, topic)) for topic in topics]
    return Menu(app, "Table aid", [Item("Birdfeeder", feeder)] + items)


class Birdfeeder(Menu):
    title = "Birdfeeder"
    row_height = 34

    def __init__(self, session: "Session") -> None:
        super().__init__(session.app)
        self._feeder: Feeder = session.kept["feeder"]

    def build(self) -> list[Item]:
        may = self._feeder.may_reroll()
        self.hints = ("Take", "Back", "Reroll" if may else "")
        note = "One face is left: you may reroll" if may else ""
        return [
            Item(sentence(face.replace("/", " or ")), call(self._take, die), note=note)
            for die, face in enumerate(self._feeder.dice)
        ]

    def _take(self, die: int) -> None:
        if self._feeder.take(die):
            self.app.toast("It was empty, so it is rerolled")
        self.app.redraw()

    def on_x(self) -> None:
        if self._feeder.may_reroll():
            self._feeder.roll()
            self.app.redraw()
        else:
            self.app.toast("Only when all show one face")
