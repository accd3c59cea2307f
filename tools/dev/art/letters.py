"""The table by which two spellings of a name are found to be one person."""

import unicodedata

_LATIN = ((0xA0, 0x250), (0x1E00, 0x1F00), (0x2C60, 0x2C80))
_GREEK_AND_CYRILLIC = ((0x370, 0x530),)
_SPACES = ((0x2000, 0x2060), (0x3000, 0x3001))
_BLOCKS = _LATIN + _GREEK_AND_CYRILLIC + _SPACES
_ENTRIES_A_LINE = 11


def _plain(letter: str) -> str:
    if letter.isspace():
        return " "
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", letter).casefold())


def table() -> str:
    letters = [chr(code) for block in _BLOCKS for code in range(*block)]
    entries = [
        "|" + letter + _plain(letter)
        for letter in letters
        if _plain(letter) != letter and (letter.isalpha() or letter.isspace())
    ]
    lines = [
        "".join(entries[at : at + _ENTRIES_A_LINE])
        for at in range(0, len(entries), _ENTRIES_A_LINE)
    ]
    return (
        "# After each bar, a letter, and then the same in lower case with its accents apart.\n"
        "PLAIN = (\n" + "".join(f"    {line!r}\n" for line in [*lines, "|"]) + ")\n"
    )
