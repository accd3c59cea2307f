"""Which screen of Wingspan comes when. See firmware.table.session."""

from core.wingspan.rules import (
    FINAL_SHEET,
    FOOD,
    IN_ROUND,
    MOST,
    ROUND_END,
    SET,
    SET_UP,
    Wingspan,
)
from firmware.ui.menu import Item, Menu, call
from firmware.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.table.session import Session

DEEDS = ("a number", "a bonus card", "dropping a card", "a goal", "the first player")


def current(session: "Session") -> View:
    game: Wingspan = session.game
    if game.options["entry"] != "rounds" or game.stage == FINAL_SHEET:
        from firmware.wingspan.sheet import FinalSheet

        return FinalSheet(session)
    if game.stage == SET_UP:
        from firmware.wingspan.preparing import SetUp

        return SetUp(session)
    from firmware.wingspan.rounds import GoalCounts, Round

    if game.stage < ROUND_END:
        return Round(session, game.stage - IN_ROUND)
    return GoalCounts(session, game.stage - ROUND_END)


def tie_question(session: "Session", again: bool = False) -> View | None:
    from firmware.table.tie_form import ask_the_tied

    return ask_the_tied(
        session,
        "Unused food",
        MOST,
        lambda seat: session.game.sheet[FOOD][seat],
        lambda seat, count: (SET, FOOD, seat, count),
        again,
    )


def explain(session: "Session", seat: int) -> View | None:
    from firmware.wingspan.reveal import Reveal

    return Reveal(session, seat < 0)


def menu(session: "Session") -> list[Item]:
    game: Wingspan = session.game
    app = session.app

    def aid() -> None:
        from firmware.wingspan.aid import table_aid

        app.push(table_aid(session))

    def goals() -> None:
        from firmware.wingspan.preparing import SetUp

        app.push(SetUp(session))

    def correct_row(row: int) -> None:
        from firmware.wingspan.sheet import Sheet

        app.push(Sheet(session, [row]))

    def correct() -> None:
        items = [Item(game.row_name(row), call(correct_row, row)) for row in game.rows()]
        question = game.finished() and tie_question(session, True)
        items += [Item("Unused food", call(app.push, question))] if question else []
        app.push(Menu(app, "Correct", items))

    items = [
        Item("Table aid", aid, note="Actions, round end, birdfeeder"),
        Item("Correct a number", correct),
    ]
    return items + (
        [Item("Goals and first player", goals)] if game.options["entry"] != "points" else []
    )


def part_label(game: Wingspan, seat: int, part: str) -> str:
    return {"bonus": "bonus cards", "cached": "cached food", "tucked": "tucked cards"}.get(
        part, part
    )
