"""A game's players and options, and then its start."""

from typing import Any

from firmware.areas import Area
from firmware.context import Context
from firmware.saves.recent_games import recent
from firmware.table.loading import Loading, declaration_of, rules_of
from firmware.table.declaration import Declaration
from firmware.table.set_up_choices import SetUpChoices
from firmware.table.start_game import start
from firmware.ui.menu import Item, Menu, call, cycle
from firmware.ui.names import listed


async def set_up(context: Context, name: str, title: str) -> bool:
    ui = context.ui
    rules = await rules_of(ui, name)
    declared = await declaration_of(ui, name)
    own = declared.has_set_up and await Loading(ui, name, 90, f"firmware.{name}.set_up")
    choices = (own.CHOICES if own else SetUpChoices)(context, rules)
    if not await choices.open(title):
        if title:
            ui.toast("This device has no such layout now")
            others = [entry for entry in recent(context) if entry != [name, title]]
            context.store.settings.update("device", {"recent": others})
        return False
    setup = SetUpMenu(context, declared, choices)
    while await setup is not None:
        if not await choices.ask_what_is_new():
            continue
        context.store.settings.update(name, choices.kept)
        if await start(context, declared, ui.names, ui.colours, choices.options()):
            return True
    return False


class SetUpMenu(Menu):
    hints = ("OK", "Back", "Start", "Who")

    def __init__(self, context: Context, declared: Declaration[Any], choices: SetUpChoices) -> None:
        super().__init__(context.ui, choices.title)
        self._context, self._declared, self.choices = context, declared, choices

    def build(self) -> list[Item]:
        choices, seats = self.choices, self.choices.seats()
        choices.seat_everybody()
        names = self.ui.names
        named = [name for seat, name in enumerate(names) if seat not in choices.guests]
        clash = "two players have one name" if len(set(named)) < len(named) else ""
        counts = [(count, str(count)) for count in choices.counts()]
        table = listed(names, choices.guests, 232)
        return (
            [
                Item("Start", note=table, reason=clash),
                Item("Who is playing", self._tick, note=table),
                cycle("Players", seats, counts, choices.set_seats, table),
            ]
            + choices.rows()
            + self._declared.teaching(call(self._declared.teach, self.ui))
        )

    def on_x(self) -> None:
        self.cursor = 0
        self.ui.redraw()
        self.on_a()

    def on_y(self) -> None:
        self.ui.open(self._tick)

    async def _tick(self) -> None:
        with Area():
            from firmware.club.player_picker import pick_players

            await pick_players(self._context, self.choices.seats(), self.choices.counts()[-1])
