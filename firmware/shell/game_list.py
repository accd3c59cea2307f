"""The games to choose from, each with its picture. Those played lately come first."""

from core import games
from firmware.areas import Area
from firmware.context import Context
from firmware.saves.recent_games import recent
from firmware.table.loading import declaration_of, rules_of
from firmware.shell.pictures import PICTURES
from firmware.ui import draw
from firmware.ui.menu import Item, Menu
from hal.font import BODY
from hal.palette import CREAM, MEADOW, PINE, SAGE


class GameList(Menu):
    """`entries` are a game's name, and the title of its layout if it has one."""

    title = "New game"
    hints = ("Choose", "Back", "How to play")
    row_height = 35

    def __init__(self, context: Context) -> None:
        self.entries = [entry for entry in recent(context) if entry[0] in games.NAMES]
        self.entries += [[name, ""] for name in games.NAMES if [name, ""] not in self.entries]
        items = [Item(title or games.title(name)) for name, title in self.entries]
        super().__init__(context.ui, items=items)

    def draw_spot(self, spot: int, selected: bool) -> None:
        (name, title), screen = self.entries[spot], self.screen
        game, y = games.listed(name), self.top_of(spot)
        draw.row(screen, y, self.row_height, selected)
        screen.fill(4, y + 1, 33, 33, PINE)
        draw.picture(screen, PICTURES.get(name, ()), 4, y + 1)
        screen.text(BODY.fit(self.items[spot].label, 186), 45, y - 1, PINE if selected else CREAM)
        about = f"{game.fewest_players} to {game.most_players} players"
        if game.has_layouts:
            about = "On the score pad" if title else "For any other game"
        screen.text(about, 45, y + 15, MEADOW if selected else SAGE)

    def on_x(self) -> None:
        self.ui.open(self._teach)

    async def _teach(self) -> None:
        name = self.entries[self.cursor][0]
        with Area():
            await rules_of(self.ui, name)
            await (await declaration_of(self.ui, name)).teach(self.ui)
