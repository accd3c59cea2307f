"""What is remembered between games, in small sections that are each one file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hal.storage import Storage


class Settings:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._sections: dict[str, dict[str, Any]] = {}
        self._read_only: list[str] = []
        self.trouble = ""  # for the app to show, and clear

    def get(self, section: str, key: str, default: "Any") -> "Any":
        return self.section(section).get(key, default)

    def section(self, section: str) -> "dict[str, Any]":
        if section not in self._sections:
            self._sections[section] = self._read(section + ".settings")
        return self._sections[section]

    def _read(self, name: str) -> "dict[str, Any]":
        if self._storage.size(name) < 0:
            return {}
        from firmware.saves import documents

        try:
            return documents.unpack_settings(self._storage.read(name))
        except documents.Newer:
            self.trouble = "Settings from a newer version are left alone"
        except ValueError:
            self.trouble = "Damaged settings were set aside"
            try:
                documents.set_aside(self._storage, [name])
                self._storage.remove(name)
                return {}
            except OSError:
                self.trouble = "Settings are damaged, and storage is full"
        self._read_only.append(name)
        return {}

    def update(self, section: str, changes: "dict[str, Any]") -> None:
        values, name = self.section(section), section + ".settings"
        if all(key in values and values[key] == value for key, value in changes.items()):
            return
        values.update(changes)
        if name not in self._read_only:
            from firmware.saves import documents

            try:
                self._storage.replace(name, (documents.pack(values),))
            except OSError:
                self.trouble = "Storage is full: setting not saved"
