"""The screens for storage that cannot be read. Only its owner may have it erased."""

from firmware.context import Context
from firmware.destinations import Redirect, ToHome
from firmware.ui.question import confirm
from firmware.ui.text_page import TextPage

_NOTICE = (
    "This board's storage holds another program's data, or is damaged. It is left as it is.",
    "You can play, but switching off loses the game. To save games, erase it in Settings.",
)
_WARNING = "Whatever it holds will be gone for good. The manual says how to copy it first."


async def tell_of_unreadable_storage(context: Context) -> None:
    await TextPage(context.ui, "Games cannot be saved", _NOTICE)


async def ask_to_erase(context: Context) -> None:
    ui, note = context.ui, "This cannot be undone"
    if await confirm(ui, "Erase the storage?", _WARNING, no="Keep it", yes="Erase it", note=note):
        context.device.storage.erase_unreadable()
        ui.toast("Erased. Games can now be saved")
        raise Redirect(ToHome())
