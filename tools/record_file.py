"""Reads record files as people really save them."""

import codecs
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from core import BadRecord
from core.fields import shown

LARGEST = 1_000_000
DEEPEST = 20
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_Read = TypeVar("_Read")


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)  # by byte-order mark, or by where the zero bytes are
    try:
        return codecs.decode(data, encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadRecord(f"line {line}: not UTF-8 or UTF-16 text; save the file as UTF-8") from None


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > DEEPEST:
            raise BadRecord(f"record: nested deeper than {DEEPEST} levels")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadRecord(f"record: {shown(key)} is given twice in one object")
        found[key] = value
    return found


def parse(data: bytes) -> Any:
    if len(data) > LARGEST:
        raise BadRecord("record: the file is over 1 MB")
    text = _decode(data)
    if not text.strip():
        raise BadRecord("record: the file is empty")
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"{place}: not valid JSON: {error.msg.lower()}") from None
    except BadRecord:
        raise
    except ValueError:
        raise BadRecord("record: a number is far too long") from None


def load(path: str | Path) -> Any:
    if path == "-":
        return parse(sys.stdin.buffer.read(LARGEST + 1))
    with open(path, "rb") as file:
        return parse(file.read(LARGEST + 1))


def load_all(paths: list[Path], read: Callable[[Any], _Read]) -> list[_Read]:
    """Files, and the .json files of folders. One bad record stops them all, by name."""
    found = []
    for path in paths:
        within = sorted(path.iterdir()) if path.is_dir() else None
        records = [p for p in within or () if p.suffix.lower() == ".json" and p.name[0] != "."]
        for file in [path] if within is None else records:
            try:
                found.append(read(load(file)))
            except BadRecord as error:
                raise BadRecord(f"{file.name}: {error}") from None
    return found
