"""When two names are one person. MicroPython knows the case of ASCII alone, hence the table."""

from .letters import PLAIN


def _plain(letter: str) -> str:
    if ord(letter) < 128:
        return letter.lower()
    at = PLAIN.find("|" + letter)
    return letter if at < 0 else PLAIN[at + 2 : PLAIN.find("|", at + 2)]


def person(name: str) -> str:
    """What all spellings of one person's name have in common."""
    if len(name.encode()) == len(name):
        return name.strip().lower()
    letters: list[str] = []
    for letter in "".join([_plain(each) for each in name]).strip():
        at = len(letters)
        while at and "\u0300" <= letter < letters[at - 1] <= "\u036f":
            at -= 1  # two accents on one letter may be typed in either order
        letters.insert(at, letter)
    return "".join(letters)
