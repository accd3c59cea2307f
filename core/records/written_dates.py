"""Reads a date as people and programs write it. Anything else raises ValueError."""

from ..dates import days_in, stamp

_DIGITS = "0123456789"
_FURTHEST = 14 * 60  # minutes from UTC
# Hours ahead of UTC. North America's are as in RFC 5322. IST has too many meanings to be here.
_ZONES = (
    (-10, "HST"),
    (-9, "AKST"),
    (-8, "PST AKDT"),
    (-7, "MST PDT"),
    (-6, "CST MDT"),
    (-5, "EST CDT"),
    (-4, "EDT"),
    (0, "Z UT UTC GMT WET"),
    (1, "CET BST WEST"),
    (2, "EET CEST"),
    (3, "EEST MSK"),
    (8, "AWST HKT SGT"),
    (9, "JST KST"),
    (10, "AEST"),
    (11, "AEDT"),
    (12, "NZST"),
    (13, "NZDT"),
)


def _numbers(text: str, separator: str) -> list[int]:
    parts = text.split(separator)
    if not all(0 < len(part) < 5 and not part.strip(_DIGITS) for part in parts):
        raise ValueError(text)
    return [int(part) for part in parts]


def _leading(text: str, characters: str) -> tuple[str, str]:
    """The run of these characters at the start, and the rest."""
    rest = text.lstrip(characters)
    return text[: len(text) - len(rest)], rest


def _minutes_ahead(zone: str) -> int:
    """Of "", "EST", "-05:00" or "UTC+1". Beside an offset, a name is only a remark."""
    for mark, sign in (("+", 1), ("-", -1)):
        if mark in zone:
            offset = zone.partition(mark)[2]
            digits, _ = _leading(offset, _DIGITS + ":")
            hours = digits.split(":")[0]
            hhmm = ("0" if len(hours) in (1, 3) else "") + digits.replace(":", "")
            (number,) = _numbers((hhmm + "00")[:4] if digits else "", ":")
            if number % 100 > 59:
                raise ValueError(zone)
            return sign * (number // 100 * 60 + number % 100)
    for ahead, names in _ZONES:
        if zone in names.split():
            return ahead * 60
    if zone:
        raise ValueError(zone)
    return 0


def _time(text: str) -> str:
    clock, zone = _leading(text, _DIGITS + ":")
    if zone[:1] in (".", ","):
        _, zone = _leading(zone[1:], _DIGITS)  # a fraction of a second
    numbers, zone = _numbers(clock, ":"), zone.replace(".", "")
    hour, minute, second = numbers if len(numbers) == 3 else numbers + [0]
    if zone[:2] in ("AM", "PM"):
        if hour <= 12:
            hour = hour % 12 + (12 if zone[0] == "P" else 0)
        elif zone[0] == "A":
            raise ValueError(text)
        zone = zone[2:]
    ahead = _minutes_ahead(zone)
    if hour > 23 or minute > 59 or second > 59 or abs(ahead) > _FURTHEST:
        raise ValueError(text)
    offset = f"{'-' if ahead < 0 else '+'}{abs(ahead) // 60:02d}:{abs(ahead) % 60:02d}"
    return f" {hour:02d}:{minute:02d}:{second:02d}" + (offset if ahead else "")


def read_date(text: str) -> str:
    """A year-first date, with or without a time and a zone, in the form of core.dates."""
    given, rest = _leading(text.strip().upper(), _DIGITS + "-/.")
    year, month, day = _numbers(given.replace("/", "-").replace(".", "-"), "-")
    if not (year >= 1000 and 1 <= month <= 12 and 1 <= day <= days_in(year, month)):
        raise ValueError(text)
    time = "".join(rest.split()).lstrip("T")
    return stamp(year, month, day) + ("" if time in ("", "Z", "UTC") else _time(time))
