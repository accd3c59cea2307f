"""Says where the emulated chip's time went, by the names in the image's ELF file."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

from tools.dev.emulator.pico import Cost

_OUTSIDE = "(the boot ROM)"


def _takes_room(entry: Any) -> bool:
    return entry.st_info.type in ("STT_FUNC", "STT_OBJECT")


class Names:
    def __init__(self, image: Path) -> None:
        with image.with_suffix(".elf").open("rb") as file:
            table: Any = ELFFile(file).get_section_by_name(".symtab")
            sized = [symbol for symbol in table.iter_symbols() if _takes_room(symbol.entry)]
        self._names = {each.entry.st_value & ~1: each.name for each in sized} | {0: _OUTSIDE}
        self._starts = sorted(self._names)

    def at(self, address: int) -> str:
        start = self._starts[bisect_right(self._starts, address) - 1]
        return self._names[start].removeprefix("fun_data_")

    def places(self, costs: Iterable[Cost]) -> Iterator[tuple[str, list[str], float]]:
        """Yields each C function, the Python calls that led to it, and the milliseconds spent."""
        for cost in costs:
            for place, ms in cost.samples.items():
                running, *calls = (self.at(int(address)) for address in place.split(","))
                yield running, calls, ms

    def tables(self, costs: Iterable[Cost]) -> dict[str, Counter[str]]:
        """Returns tables of the milliseconds spent in each function."""
        in_c, own, whole = Counter[str](), Counter[str](), Counter[str]()
        for running, calls, ms in self.places(costs):
            in_c.update({running: ms})
            own.update(dict.fromkeys(calls[-1:], ms))
            whole.update(dict.fromkeys(calls, ms))
        return {"C": in_c, "Python, itself": own, "Python, with what it calls": whole}
