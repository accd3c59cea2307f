"""What Y opens anywhere in a game."""

from typing import Any

from core import games
from core.options import FULL, WINNERS
from firmware.areas import Area
from firmware.table import undo
from firmware.table.declaration import Declaration
from firmware.table.ending import name_the_winners, show_standings, show_the_ending
from firmware.table.table import Leave, Leaving, Restart, Table
from firmware.ui.menu import Item, Menu, call


async def leave(why: Leaving) -> None:
    raise Leave(why)


async def _enter_less(table: Table[Any]) -> None:
    with Area():
        from firmware.table.totals_entry import enter_less

        await enter_less(table)


class OfAGame(Menu):
    def __init__(self, table: Table[Any], declared: Declaration[Any]) -> None:
        super().__init__(table.ui, games.title(table.game.NAME, table.game.options))
        self.table, self._declared = table, declared
        self.corner = f"Game {table.session.saved.number}"

    def amending(self) -> Item:
        return Item("Who and when", call(leave, "to amend"), note="And whether it counts")

    def ending(self) -> list[Item]:
        table, session = self.table, self.table.session
        again = call(table.step_out, lambda _: show_the_ending(table, self._declared))
        return [Item("The ending again", again)] * (session.is_over() and session.saved.counts)


class GameMenu(OfAGame):
    hints = ("OK", "Back", "Undo", "Redo")

    def build(self) -> list[Item]:
        table, declared = self.table, self._declared
        items = self._corrections()
        items += declared.teaching(call(table.step_out, lambda _: declared.teach(self.ui)))
        if table.session.is_over():
            items += self.ending()
            items.append(Item("Rematch", call(leave, "for a rematch")))
        else:
            scores = call(table.step_out, lambda _: show_standings(table, declared))
            items.append(Item("Scores so far", scores))
            if table.game.detail != WINNERS:
                less = call(table.step_out, _enter_less)
                items.append(Item("Enter less", less, note="Such as only the totals"))
            items.append(Item("End the game now", self._end, note="Scored, or not counted"))
        home = Item("Home", call(leave, "for good"), note="The game stays saved")
        return items + [self.amending(), home]

    def _corrections(self) -> list[Item]:
        table, declared = self.table, self._declared
        if table.game.detail == FULL:
            items = declared.menu(table) if declared.menu else []
        else:
            items = [Item("Correct a number", self._correct)] * (table.game.detail != WINNERS)
        standings = table.game.finished() and table.session.standings()
        if standings and not standings.lacks_a_total:
            items += [Item("Tie-break", self._ask_again)] * standings.rests_on_an_answer()
            items += [Item("Name the winner", call(name_the_winners, table))] * standings.is_open()
        return items

    async def _ask_again(self) -> None:
        if self._declared.tie and await self._declared.tie(self.table, True):
            raise Restart

    async def _correct(self) -> None:
        with Area():
            from firmware.table.totals_entry import correct

            await correct(self.table)

    async def _end(self) -> None:
        with Area():
            from firmware.table.end_early import end_early

            await end_early(self.table)

    def on_x(self) -> None:
        if undo.undo(self.table):
            self.give(None)

    def on_y(self) -> None:
        if undo.redo(self.table):
            self.give(None)
