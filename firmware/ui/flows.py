"""Runs flows: async functions that await views. No asyncio is needed, since only keys are awaited.

One flow runs at a time. Another can be opened over it, as a menu is, and its exceptions then go on
into the flow beneath, as they would from a call. Keeping the flows in a list, and not inside one
another, spares the C stack.
"""

from typing import Any, Coroutine

from firmware.ui.ui import Action, Ui
from firmware.ui.view import View

_Flow = Coroutine[Any, None, None]


async def _flow_of(action: Action) -> None:
    await action()


class Flows:
    view: View  # This view is showing.

    def __init__(self, ui: Ui, first: _Flow) -> None:
        """The first flow never ends."""
        self._ui = ui
        self._flow = first
        self._no_view = View(ui)
        self.covered: list[tuple[_Flow, View]] = []
        self._resume(None)

    def go_on(self) -> None:
        """Carries on after a key, which may have opened a flow or given an answer."""
        action, self._ui.opening = self._ui.opening, None
        if action:
            self.covered.append((self._flow, self.view))
            self._flow = _flow_of(action)
        if action or not self.view.is_open:
            self._resume(None)

    def throw(self, error: Exception) -> None:
        """Raises the error in the running flow, at the place where it awaits the view."""
        self._ui.opening = None
        self._resume(error)

    def _resume(self, error: Exception | None) -> None:
        """Runs the flows until one awaits a view."""
        self._ui.redraw()
        while True:
            # Holding the last view would keep the code of an area that has been left.
            self.view = self._no_view
            try:
                self.view = self._flow.throw(error) if error else self._flow.send(None)
                return
            except Exception as stop:
                if not self.covered:
                    raise error or stop
                error = None if isinstance(stop, StopIteration) else stop
            self._flow, self.view = self.covered.pop()
            if self.view.is_open and not error:
                return
