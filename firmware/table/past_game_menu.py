"""What Y opens in a game from history."""

from firmware.table.game_menu import OfAGame, leave
from firmware.table.table import Leave
from firmware.ui.menu import Item, call
from firmware.ui.question import confirm


class PastGame(OfAGame):
    hints = ("OK", "Back", "", "")

    def build(self) -> list[Item]:
        playing = [
            Item("Rematch", call(leave, "for a rematch"), note="Same players and options"),
            Item("Reopen", call(leave, "to reopen"), note="To play on, or correct it"),
        ]
        return playing + self.ending() + [self.amending(), Item("Delete", self._delete)]

    async def _delete(self) -> None:
        saved = self.table.session.saved
        text = f"Game {saved.number} will be gone for good."
        if await confirm(self.ui, "Delete this game?", text, no="Keep it", yes="Delete it"):
            try:
                self.table.context.store.delete(saved)
            except OSError:
                self.table.context.storage_failed("not deleted")
            raise Leave("for good")
