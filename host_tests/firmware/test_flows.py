"""How flows await views, and how one is opened over another."""

import pytest

from firmware.ui.flows import Flows
from firmware.ui.menu import Item, Menu
from firmware.ui.ui import Ui
from hal.buttons import DOWN, A, B
from hal.screen import Screen


def press(flows, *keys):
    for key in keys:
        flows.view.press(key)
        flows.go_on()
    return flows.view.title


def test_a_flow_gets_answers_and_one_opened_over_it_gives_the_screen_back():
    ui, heard = Ui(Screen()), []

    async def inner():
        heard.append(await Menu(ui, "inner", [Item("one"), Item("two")]))

    async def outer():
        while True:
            heard.append(await Menu(ui, "outer", [Item("open", inner), Item("give")]))

    flows = Flows(ui, outer())
    assert [press(flows, *keys) for keys in ([A], [DOWN, A], [A, B], [DOWN, A], [B])] == [
        "inner",
        *["outer"] * 4,
    ]
    assert heard == [1, None, 1, None]


def test_an_exception_closes_each_flow_on_its_way_down():
    ui, closed = Ui(Screen()), []

    async def inner():
        try:
            await Menu(ui, "inner")
        finally:
            closed.append("inner")

    async def outer():
        try:
            await Menu(ui, "outer", [Item("open", inner)])
        except KeyError:
            await Menu(ui, "caught")

    flows = Flows(ui, outer())
    press(flows, A)
    flows.throw(KeyError())
    assert (flows.view.title, closed, flows.covered) == ("caught", ["inner"], [])
    with pytest.raises(MemoryError):  # with no flow left to take it, it reaches the loop's caller
        flows.throw(MemoryError())
