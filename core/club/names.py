"""Tells when two names are one person, by a table, since MicroPython knows only ASCII's case."""

from .letter_table import PLAIN


def _plain(letter: str) -> str:
    if ord(letter) < 128:
        return letter.lower()
    at = PLAIN.find("|" + letter)
    return letter if at < 0 else PLAIN[at + 2 : PLAIN.find("|", at + 2)]


def _height(letter: str) -> int:
    """Returns 1 for a hook, 2 for a horn, 3 for an accent below, 4 for one above, or else 0."""
    if not "\u0300" <= letter <= "\u036f":
        return 0
    if not "\u0316" <= letter <= "\u0333":
        return 4
    return 1 if letter in "\u0327\u0328" else 2 if letter == "\u031b" else 3


def person(name: str) -> str:
    """Returns what all spellings of one person's name have in common."""
    if len(name.encode()) == len(name):
        return name.strip().lower()
    letters: list[str] = []
    for letter in "".join([_plain(each) for each in name]).strip():
        at, height = len(letters), _height(letter)
        while at and 0 < height < _height(letters[at - 1]):
            at -= 1  # Accents at different heights may be typed in either order.
        letters.insert(at, letter)
    return "".join(letters)
