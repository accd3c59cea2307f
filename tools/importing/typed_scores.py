"""A score as it was typed into another program, which may be a sum such as "16+3" or "12+"."""

from core.sheet import LARGEST

_SPELLINGS = (("\u2212", "-"), ("\u00d7", "*"), ("x", "*"), (",", "."))
_LONGEST = 400
_CENTS = 100  # Three decimals may just as well be thousands, so only two are read.


def _in_cents(text: str) -> int:
    whole, _, fraction = text.strip().partition(".")
    if not (whole or fraction) or (whole + fraction).strip("0123456789") or len(fraction) > 2:
        raise ValueError(text)
    return int(whole + (fraction + "00")[:2], 10)


def _term(text: str) -> int:
    cents = -_CENTS if text.startswith("-") else _CENTS
    for factor in (text[1:] if cents < 0 else text).split("*"):
        cents, rest = divmod(cents * _in_cents(factor), _CENTS)
        if rest:
            raise ValueError(text)
    return cents


def whole_score(written: str) -> int | None:
    """Returns the score, or None unless it comes to a whole number that a record can hold."""
    for other, usual in _SPELLINGS:
        written = written.replace(other, usual)
    terms = [term.strip() for term in written.rstrip("+- ").replace("-", "+-").split("+")]
    if not any(terms) or len(written) > _LONGEST:
        return None
    try:
        points, rest = divmod(sum([_term(term) for term in terms if term]), _CENTS)
    except ValueError:
        return None
    return None if rest or abs(points) > LARGEST else points
