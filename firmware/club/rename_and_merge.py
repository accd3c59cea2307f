"""Renames a person, or merges two. Each flow returns who that person is afterwards."""

from core.club.names import person
from core.club.play import seats_of
from firmware.club.people import Club, choose_a_person
from firmware.context import Context
from firmware.ledger import rename
from firmware.ledger.ladder_update import visit_history
from firmware.saves import journal_head
from firmware.saves.saved_game import SavedGame
from firmware.ui.keyboard import Keyboard
from firmware.ui.progress import Progress
from firmware.ui.question import confirm


async def rename_person(club: Club, who: str) -> str:
    old = club.roster.name(who)
    name = await Keyboard(club.ui, -1, old)
    if not name or name == old:
        return who
    if person(name) != who and person(name) in club.roster:
        return await _merge_with(club, who, person(name))
    return await _carry_out(club, who, name)


async def merge_people(club: Club, who: str) -> str:
    others = sorted([each for each in club.roster.everybody() if each != who])
    other = await choose_a_person(club, "Is the same person as", others)
    return await _merge_with(club, who, other) if other else who


async def _merge_with(club: Club, who: str, other: str) -> str:
    old, name = club.roster.name(who), club.roster.name(other)
    if shared := await _a_game_of_both(club, who, other):
        club.ui.toast(f"Both sat in game {shared}, so they are two people. Mend that game first.")
        return who
    text = f"Every game of {old[:20]} becomes one of {name[:20]}. This cannot be undone."
    if await confirm(club.ui, "Merge these two?", text, no="Keep them apart", yes="Merge them"):
        return await _carry_out(club, who, name)
    return who


async def _a_game_of_both(club: Club, one: str, other: str) -> int:
    """Returns the number of a game in which both people sat, or 0."""
    found = [0]

    def visit(saved: SavedGame | None) -> None:
        if saved and all(seats_of(who, saved.names, saved.options) for who in (one, other)):
            found[0] = saved.number

    for journal in club.store.journals.values():
        visit(journal_head.peek(journal))
    await club.count("Comparing", visit_history(club.store, visit))
    return found[0]


async def _carry_out(club: Club, who: str, name: str) -> str:
    # An earlier renaming may have found no room, and must be finished first.
    if not await finish_renaming(club.context):
        return who
    try:
        rename.begin(club.store, who, name)
    except OSError:
        club.context.storage_failed("nothing changed")
        return who
    await finish_renaming(club.context)
    return who if who in club.roster else person(name)


async def finish_renaming(context: Context) -> bool:
    """Carries out any renaming that is due. Returns False if it is left unfinished."""
    if context.store.is_renaming():
        bar = Progress(context.ui, "Renaming")
        await bar.at(0)
        try:
            await bar.through(rename.finish(context.store))
        except OSError:
            context.storage_failed("renaming goes on at the next power-on")
            return False
    return True
