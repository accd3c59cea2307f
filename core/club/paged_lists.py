"""Lists that are kept in small pages, for a club of hundreds on a board.

A board's free memory lies in pieces, so a plain list of that length may find no room to grow.
"""

from array import array
from typing import Any, Iterator, MutableSequence

A_PAGE = 16
# A board's floats have single precision, and it would only convert them to keep them as doubles.
_FLOAT = "d" if 1 + float("1e-10") > 1 else "f"


class NameList:
    """Names in the order in which they came, sixteen to a string.

    A board spends more on an object than on a name's letters, so a dict would be thrice the size.
    """

    def __init__(self) -> None:
        self.pages: list[str] = []

    def __len__(self) -> int:
        return A_PAGE * (len(self.pages) - 1) + self.pages[-1].count("\n") - 1 if self.pages else 0

    def __getitem__(self, row: int) -> str:
        return self.pages[row // A_PAGE].split("\n")[row % A_PAGE + 1]

    def find(self, name: str) -> int:
        """Returns the name's row, or -1."""
        line = "\n" + name + "\n"
        for count, page in enumerate(self.pages):
            at = page.find(line)
            if at >= 0:
                return A_PAGE * count + page[:at].count("\n")
        return -1

    def append(self, name: str) -> None:
        if not len(self) % A_PAGE:
            self.pages.append("\n")
        self.pages[-1] += name + "\n"


class Column:
    """Numbers in the order in which they came. Floats go in arrays, or each would be an object."""

    def __init__(self, has_floats: bool = False) -> None:
        self._has_floats = has_floats
        self.pages: list[MutableSequence[Any]] = []

    def __len__(self) -> int:
        return A_PAGE * (len(self.pages) - 1) + len(self.pages[-1]) if self.pages else 0

    def __getitem__(self, row: int) -> Any:
        return self.pages[row // A_PAGE][row % A_PAGE]

    def __setitem__(self, row: int, value: Any) -> None:
        self.pages[row // A_PAGE][row % A_PAGE] = value

    def __iter__(self) -> Iterator[Any]:
        for page in self.pages:
            yield from page

    def append(self, value: Any) -> None:
        if not len(self) % A_PAGE:
            self.add_page([])
        self.pages[-1].append(value)

    def add_page(self, values: list[Any]) -> None:
        self.pages.append(array(_FLOAT, values) if self._has_floats else values)
