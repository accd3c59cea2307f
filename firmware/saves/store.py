"""All that one device has stored."""

from typing import Iterator

from core import games
from core.club.identities import Identities
from core.club.names import person
from firmware.saves import clashes, deletions, documents, journal_head, migration, outcome, recovery
from firmware.saves.history import History
from firmware.saves.journal import HEAD, Journal
from firmware.saves.saved_game import SavedGame
from firmware.saves.setting_list import IDENTITIES
from firmware.saves.settings import Settings
from hal.storage import Storage

RENAMING = "renaming"  # This file exists while a person is being renamed.


class Store:
    def __init__(self, storage: Storage) -> None:
        self.settings = Settings(storage)
        self.storage = storage
        # A game with layouts has a journal for each title in play, as "pad", "pad-2" and so on.
        heads = [name[: -len(HEAD)] for name in storage.names() if name.endswith(HEAD)]
        names = list(games.NAMES) + [n for n in heads if n.partition("-")[0] in games.NAMES]
        self.journals = {name: Journal(storage, name) for name in names}
        self.may_have_room = False  # Removing something sets this, and `catch_up` clears it.

    def journal_for(self, saved: SavedGame) -> Journal:
        """Returns the journal that has this game, or else one of its kind, or else a free one."""
        if not games.listed(saved.game).has_layouts:
            return self.journals[saved.game]
        own = [each for each in self.in_play() if each.game == saved.game]
        heads = [(journal, head) for journal in own if (head := journal_head.peek(journal))]
        found = [journal for journal, head in heads if head.number == saved.number]
        found += [j for j, head in heads if person(head.kind()) == person(saved.kind())]
        if found:
            return found[0]
        name, count = saved.game, 1
        while name in [journal.stem for journal in own]:
            count += 1
            name = f"{saved.game}-{count}"
        return self.journals.setdefault(name, Journal(self.storage, name))

    def in_play(self) -> list[Journal]:
        """Returns the journals that have a game, in the order of the list of games."""
        found = [(games.NAMES.index(j.game), j.stem) for j in self.journals.values() if j.exists()]
        return [self.journals[stem] for _, stem in sorted(found)]

    def history(self) -> History:
        return History(self.storage)

    def identities(self) -> Identities:
        return Identities(self.settings.entries(IDENTITIES))

    def rewrite_old_history(self) -> Iterator[int]:
        """Yields the percentage done. Run it before any job that uses every game's rows."""
        return migration.rewrite_history(self.history(), self.storage.free_bytes)

    def is_renaming(self) -> bool:
        """Tells whether a power cut or a full disk has left a person half renamed."""
        return self.storage.has(RENAMING)

    def next_number(self) -> int:
        in_play = [journal_head.number_in(journal) for journal in self.journals.values()]
        return max(self.history().last_number(), max(in_play)) + 1

    def delete(self, saved: SavedGame, reach: str) -> bool:
        """Deletes a game from history, and its journal if it still has one. Raises OSError.

        Returns False if there was no room to note the deletion, which then does not travel.
        """
        self.may_have_room = True
        is_noted = deletions.note(self.storage, saved, reach)
        if journal_head.number_in(journal := self.journal_for(saved)) == saved.number:
            journal.delete()
        self.history().delete(saved.number)
        clashes.keep(self.storage, saved.number, [])
        is_noted = is_noted or deletions.note(self.storage, saved, reach)
        if self.is_behind() or self.unfiled():
            self.storage.reserve.give_up()  # Deleting one small game may free no block at all.
        return is_noted

    def unfiled(self) -> list[SavedGame]:
        """Returns the finished games that history has had no room for."""
        return [each.unfiled for each in self.journals.values() if each.unfiled]

    def find_the_unfiled(self) -> Iterator[int]:
        """Finds those games again after power-on, and yields the percentage done."""
        journals = self.in_play()
        for done, journal in enumerate(journals if journals and self.storage.is_short() else ()):
            yield 100 * done // len(journals)
            try:
                saved = recovery.read(journal)
            except documents.Newer:
                continue
            is_due = saved and not (journal.damaged or recovery.is_filed(journal, saved))
            if saved and is_due and outcome.work_out(saved) and saved.finished:
                journal.unfiled = saved

    def is_behind(self) -> bool:
        """Tells whether switching off would lose something that storage had no room for."""
        return bool(self.settings.unsaved or any(each.unsaved for each in self.journals.values()))

    def catch_up(self) -> None:
        """Saves what storage had no room for earlier, as far as there is room."""
        self.may_have_room, self.storage.reserve.may_grow = False, True
        for journal in self.journals.values():
            try:
                if journal.unsaved:
                    journal.write(journal.unsaved)
                if journal.unfiled:
                    self.history().put(journal.unfiled)
                    journal.unfiled = None
            except OSError:
                pass  # The next deletion tries again.
        self.settings.save_the_unsaved()

    def sweep(self) -> bool:
        """Removes one leftover segment of a journal. Returns False if there is none."""
        for journal in self.journals.values():
            if journal.leftovers:
                journal.remove_a_leftover()
                self.may_have_room = True
                return True
        return False
