"""Ids for plays that have none of their own."""

import hashlib
import json
from collections import Counter


def digest(content: object, length: int = 12) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:length]


class ContentIds:
    """Gives ids that are the same at every import. Two identical plays in a file get two ids."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def of(self, content: object) -> str:
        first = digest(content)
        self._seen[first] += 1
        return first if self._seen[first] == 1 else digest([first, self._seen[first]])
