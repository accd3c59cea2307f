"""The table aid: the rules that get forgotten, in a few words."""

from core.wingspan.feeder import Feeder
from core.wingspan.rules import Wingspan
from firmware.table.table import Table
from firmware.ui.menu import Item, Menu, call
from firmware.ui.text_page import TextPage
from firmware.wingspan.birdfeeder import Birdfeeder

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


def _new_feeder(table: Table[Wingspan]) -> Feeder:
    return Feeder(table.game.has_nectar, table.random_below)


def table_aid(table: Table[Wingspan]) -> Menu:
    nectar = table.game.has_nectar
    discard = " Discard unused nectar." if nectar else ""
    steps = f"Round-end powers, in turn order.{discard} Leave a cube on the goal."
    topics = (_TOPICS if nectar else _TOPICS[:-1]) + (
        ("End of a round", steps, _NO_REACTIONS),
        ("End of the game", _LAST_STEP, _NO_REACTIONS, "Most unused food breaks a tie."),
    )
    items = [Item(topic[0], call(TextPage, table.ui, topic[0], topic[1:])) for topic in topics]
    dice = Item("Birdfeeder", call(Birdfeeder, table.ui, table.shared(_new_feeder)))
    return Menu(table.ui, "Table aid", [dice] + items)
