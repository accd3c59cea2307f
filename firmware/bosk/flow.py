"""Which screen of Bosk comes when. See firmware.table.session."""

from core.bosk.rules import AUTUMN, ROUNDS, SPRING_AND_SUMMER, Bosk
from firmware.ui.menu import Item
from firmware.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

DEEDS = (
    "a tree",
    "taking a tree back",
    "setting the wind",
    "who starts",
    "a turn",
    "a count",
    "painting a square",
    "a correction",
    "a correction",
)


def current(session: "Session") -> View:
    game: Bosk = session.game
    if not game.all_planted():
        from firmware.bosk.spring import Spring

        return Spring(session)
    if game.stage == SPRING_AND_SUMMER:
        from firmware.bosk.contests import Summer

        return Summer(session)
    if game.stage == AUTUMN and game.round() < ROUNDS:
        from firmware.bosk.autumn import next_step

        return next_step(session)
    from firmware.bosk.winter import Counts, Tops

    return Tops(session) if game.stage == AUTUMN and any(game.piles) else Counts(session)


def tie_question(session: "Session") -> View | None:
    return None


def explain(session: "Session", seat: int) -> View | None:
    from firmware.bosk.contests import Regions

    return Regions(session)


def menu(session: "Session") -> list[Item]:
    from firmware.bosk.corrections import menu_items

    return menu_items(session)


def part_label(game: Bosk, seat: int, part: str) -> str:
    return part + (", the trails" if part == "summer" else ", the regions")
