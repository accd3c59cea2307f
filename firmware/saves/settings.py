"""What is remembered between games, in small sections that are each one file."""

from typing import Any

from firmware.saves.documents import pack, read_settings
from hal.storage import Storage

MARKS = "marks"  # the section that has, by name, the marks that people have chosen


class Settings:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._sections: dict[str, dict[str, Any]] = {}
        self.unsaved: set[str] = set()
        self._read_only: set[str] = set()
        self.trouble = ""  # for the app to show, and clear

    def get(self, section: str, key: str, default: Any) -> Any:
        return self.section(section).get(key, default)

    def section(self, section: str) -> dict[str, Any]:
        if section not in self._sections and self._storage.size(section + ".settings") < 0:
            self._sections[section] = {}
        elif section not in self._sections:
            self._sections[section], trouble, may_write = read_settings(self._storage, section)
            self.trouble = trouble or self.trouble
            if not may_write:
                self._read_only.add(section)
        return self._sections[section]

    def forget(self) -> None:
        """Free what only one game needs, if it can be read again."""
        for section in set(self._sections) - self.unsaved - self._read_only - {"device"}:
            del self._sections[section]

    def update(self, section: str, changes: dict[str, Any]) -> None:
        values = self.section(section)
        if all(key in values and values[key] == value for key, value in changes.items()):
            return
        values.update(changes)
        if section not in self._read_only:
            self._save(section)

    def remove(self, section: str, key: str) -> None:
        if self.section(section).pop(key, None) is not None and section not in self._read_only:
            self._save(section)

    def save_the_unsaved(self) -> None:
        trouble = self.trouble  # a failure has been told of once
        for section in list(self.unsaved):
            self._save(section)
        self.trouble = trouble

    def _save(self, section: str) -> None:
        try:
            self._storage.replace(section + ".settings", pack(self._sections[section]))
            self.unsaved.discard(section)
        except OSError:
            self.unsaved.add(section)
            self.trouble = self._storage.fault() + ": setting not saved"
