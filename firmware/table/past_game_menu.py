"""The menu that Y opens in a game from history."""

from firmware.table.game_menu import MenuOfAGame, leave
from firmware.table.table import Leave, Rematch, Reopen
from firmware.ui.menu import Item, call
from firmware.ui.question import confirm


class PastGameMenu(MenuOfAGame):
    hints = ("OK", "Back", "", "")

    def build(self) -> list[Item]:
        playing = [
            Item("Rematch", call(leave, Rematch), note="Same players and options"),
            Item("Reopen", call(leave, Reopen), note="To play on, or correct it"),
        ]
        return playing + self.ending_items() + self.details_items() + [Item("Delete", self._delete)]

    async def _delete(self) -> None:
        saved = self.table.session.saved
        text = f"Game {saved.number} will be gone for good."
        if await confirm(self.ui, "Delete this game?", text, no="Keep it", yes="Delete it"):
            try:
                self.table.context.store.delete(saved)
            except OSError:
                self.table.context.storage_failed("not deleted")
            raise Leave
