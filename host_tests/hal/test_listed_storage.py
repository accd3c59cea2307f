"""The board's remembered listings, held to a plain storage that looks at the same folder."""

from random import Random

import pytest

from hal.listed_storage import ListedStorage
from hal.storage import Storage

_FOLDERS = ("", "history", "ladders")


def half_written():
    yield b"half"
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize(("seed", "count"), [(1, 4), (2, 12), (3, 160)])
def test_it_answers_as_plain_storage_does_after_any_write(tmp_path, seed, count):
    root, chance = str(tmp_path / "saves"), Random(seed)
    listed, plain = ListedStorage(root), Storage(root)
    # One name is the beginning or the end of another, as with "pad.1" and "pad.11".
    names = [f"{folder}/{n}".lstrip("/") for folder in _FOLDERS for n in range(1, count * 3, 3)]
    writes = (
        lambda name: listed.replace(name, [b"new"]),
        lambda name: listed.replace(name, half_written()),
        lambda name: listed.append(name, [b"more"]),
        lambda name: listed.append(name, half_written()),
        listed.create,
        listed.remove,
    )
    for _ in range(1200):
        try:
            chance.choice(writes)(chance.choice(names))
        except OSError:
            pass
        folder, name = chance.choice(_FOLDERS), chance.choice(names)
        assert sorted(listed.names(folder)) == sorted(plain.names(folder))
        assert listed.has(name) == plain.has(name)


def test_a_folder_is_listed_only_once(tmp_path, monkeypatch):
    storage = ListedStorage(str(tmp_path))
    storage.replace("a", [b""])
    assert storage.names() == ["a"]
    monkeypatch.delattr("os.listdir")
    storage.replace("b", [b""])
    storage.remove("a")
    assert storage.names() == ["b"]
