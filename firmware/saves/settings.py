"""What is remembered between games, in small sections that are each one file."""

from typing import Any, Generic, Tuple, TypeVar

from firmware.saves import documents, migration
from hal.storage import Storage

T = TypeVar("T")
Change = Tuple[str, str, object]  # A change has a section, a key and the new value.

DEVICE = "device"  # This section stays in memory, since every area needs it.
SUFFIX = ".settings"


class Setting(Generic[T]):
    """Declares one value. Its section and key are stored, so they never change."""

    def __init__(self, section: str, key: str, default: T) -> None:
        self.section, self.key, self._default = section, key, default

    def of(self, values: dict[str, Any]) -> T:
        return values.get(self.key, self._default)

    def to(self, value: T) -> Change:
        return self.section, self.key, value


class Section(Generic[T]):
    """Declares a whole section whose keys are the table's own, such as names or titles."""

    def __init__(self, name: str) -> None:
        self.name = name


class Settings:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._sections: dict[str, dict[str, Any]] = {}
        self.unsaved: set[str] = set()
        self.due = ""  # This section has changed, and is about to be stored.
        self._read_only: set[str] = set()
        self.trouble = ""  # The app shows this, and clears it.

    def get(self, setting: Setting[T]) -> T:
        return setting.of(self._values(setting.section))

    def set(self, *changes: Change) -> None:
        """Stores settings of one section together, as in `settings.set(BRIGHTNESS.to(80))`."""
        self._update(changes[0][0], {key: value for _, key, value in changes})

    def set_soon(self, change: Change) -> None:
        """Changes a setting now, for the loop to store once it has drawn, before the next key."""
        self.save_what_is_due()
        self.due, key, value = change
        self._values(self.due)[key] = value

    def save_what_is_due(self) -> None:
        name, self.due = self.due, ""
        if name:
            self._save(name)

    def entries(self, section: Section[T]) -> dict[str, T]:
        return self._values(section.name)

    def update(self, section: Section[T], entries: dict[str, T]) -> None:
        self._update(section.name, entries)

    def replace(self, section: Section[T], entries: dict[str, T]) -> None:
        if self._values(section.name) != entries:
            self._sections[section.name] = entries
            self._save(section.name)

    def remove(self, section: Section[T], key: str) -> None:
        if self._values(section.name).pop(key, None) is not None:
            self._save(section.name)

    def forget(self) -> None:
        """Frees the sections that can be read again."""
        for name in list(self._sections):
            if not (name in self.unsaved or name in self._read_only or name in (DEVICE, self.due)):
                del self._sections[name]

    def save_the_unsaved(self) -> None:
        trouble = self.trouble  # The table has been told of each failure once already.
        for name in list(self.unsaved):
            self._save(name)
        self.trouble = trouble

    def _values(self, name: str) -> dict[str, Any]:
        if name not in self._sections:
            self._sections[name] = self._read(name)
            migration.convert_settings(name, self._sections[name], self._values)
        return self._sections[name]

    def _read(self, name: str) -> dict[str, Any]:
        """Starts a section afresh where its file cannot be read, but never loses that file."""
        file = name + SUFFIX
        if not self._storage.has(file):
            return {}
        try:
            return documents.unpack_object(self._storage.read(file))
        except documents.Newer:
            self.trouble = "Settings from a newer version are left alone"
            self._read_only.add(name)
        except ValueError:
            self._set_aside(name)
        return {}

    def _set_aside(self, name: str) -> None:
        try:
            documents.set_aside(self._storage, [name + SUFFIX])
            self._storage.remove(name + SUFFIX)
            self.trouble = "Damaged settings were set aside"
        except OSError:
            self.trouble = "Settings are damaged, and storage is full"
            self._read_only.add(name)

    def _update(self, name: str, changes: dict[str, Any]) -> None:
        values = self._values(name)
        if not all(key in values and values[key] == value for key, value in changes.items()):
            values.update(changes)
            self._save(name)

    def _save(self, name: str) -> None:
        if name in self._read_only:
            return
        try:
            self._storage.replace(name + SUFFIX, documents.pack(self._sections[name]))
            self.unsaved.discard(name)
        except OSError:
            self.unsaved.add(name)
            self.trouble = self._storage.fault() + ": setting not saved"
