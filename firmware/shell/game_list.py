"""The games to choose from, each with its picture. Those played most recently come first."""

from core import games
from firmware import left_out
from firmware.context import Context
from firmware.destinations import Destination, ToGameList, ToHome, ToLesson, ToSetUp
from firmware.saves.setting_list import RECENT_GAMES
from firmware.shell.pictures import PICTURES
from firmware.ui import draw
from firmware.ui.menu import Item, Menu
from hal.font import BODY
from hal.palette import CREAM, MEADOW, PINE, SAGE


async def choose_a_game(context: Context, start: ToGameList) -> Destination:
    listing = GameList(context)
    listing.cursor = listing.entries.index(start.entry) if start.entry in listing.entries else 0
    place = await listing
    if place is None:
        return ToHome()
    game, layout_title = listing.entries[place]
    if listing.wants_the_lesson:
        return ToLesson(game, back=ToGameList(game, layout_title))
    return ToSetUp(game, layout_title)


class GameList(Menu):
    """The list of games. Each of its `entries` is a game's name and any layout's title."""

    title = "New game"
    hints = ("Choose", "Back", "How to play")
    row_height = 35
    wants_the_lesson = False

    def __init__(self, context: Context) -> None:
        carried = [name for name in games.NAMES if name not in left_out.AREAS]
        recent = context.store.settings.get(RECENT_GAMES)
        self.entries = [entry for entry in recent if entry[0] in carried]
        self.entries += [[name, ""] for name in carried if [name, ""] not in self.entries]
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
        self.wants_the_lesson = True
        self.give(self.cursor)
