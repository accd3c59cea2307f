"""The table aid: the rules that get forgotten, in a few words."""

from core.wingspan.rules import OCEANIA
from firmware.ui.menu import Item, Menu, call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

_ROW = "Then this row's powers, right to left. Powers are optional."
_TOPICS: tuple[tuple[str, ...], ...] = (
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
_LAST_STEP = "After round 4's goal, use game-end powers."
_NO_REACTIONS = 'These set off no "once between turns" powers.'


class TableAid(Menu):
    title = "Table aid"

    def __init__(self, session: "Session") -> None:
        super().__init__(session.app)
        self._session, oceania = session, OCEANIA in session.game.sets
        discard = " Discard unused nectar." if oceania else ""
        steps = f"Round-end powers, in turn order.{discard} Score the goal."
        topics = (_TOPICS if oceania else _TOPICS[:-1]) + (
            ("End of a round", steps, _NO_REACTIONS),
            ("End of the game", _LAST_STEP, _NO_REACTIONS, "Most unused food breaks a tie."),
        )
        self.items = [Item("Birdfeeder", self._birdfeeder)]
        self.items += [Item(topic[0], call(self._read, topic)) for topic in topics]

    def _read(self, topic: tuple[str, ...]) -> None:
        from firmware.ui.page import Page

        self.app.push(Page(self.app, topic[0], topic[1:]))

    def _birdfeeder(self) -> None:
        from firmware.wingspan.birdfeeder import Birdfeeder

        self.app.push(Birdfeeder(self._session))
