"""Dates, kept as "2026-12-25" or, in UTC, "2026-12-25 19:30:00"."""

_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def days_in(year: int, month: int) -> int:
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return _DAYS[month - 1] + (month == 2 and leap)


def stamp(year: int, month: int, day: int) -> str:
    return f"{year:04d}-{month:02d}-{day:02d}"


def _numbers(text: str, separator: str) -> list[int]:
    parts = text.split(separator)
    if not all(0 < len(part) < 5 and all(c in "0123456789" for c in part) for part in parts):
        raise ValueError(text)
    return [int(part) for part in parts]


def _moved(year: int, month: int, day: int, days: int) -> tuple[int, int, int]:
    """The day before, the same day, or the day after."""
    day += days
    if day < 1:
        year, month = (year, month - 1) if month > 1 else (year - 1, 12)
        day = days_in(year, month)
    elif day > days_in(year, month):
        year, month, day = (year, month + 1, 1) if month < 12 else (year + 1, 1, 1)
    return year, month, day


def normal(text: str) -> str:
    """A year-first date, with or without time and zone, in our form. Raises ValueError."""
    words = text.upper().replace("UTC", "").replace("T", " ").replace("Z", "").split()
    year, month, day = _numbers("".join(words[:1]).replace("/", "-").replace(".", "-"), "-")
    if not (year >= 1000 and 1 <= month <= 12 and 1 <= day <= days_in(year, month)):
        raise ValueError(text)
    time, ahead = "".join(words[1:]), 0
    if not time:
        return stamp(year, month, day)
    for mark, sign in (("+", 1), ("-", -1)):
        if mark in time:
            time, zone = time.split(mark)
            (hhmm,) = _numbers((zone.replace(":", "") + "00")[:4], ":")
            ahead = sign * (hhmm // 100 * 60 + hhmm % 100)
    clock = _numbers(time.split(".")[0], ":")
    hour, minute, second = clock if len(clock) == 3 else clock + [0]
    if hour > 23 or minute > 59 or second > 59 or abs(ahead) > 14 * 60:
        raise ValueError(text)
    days, minutes = divmod(hour * 60 + minute - ahead, 24 * 60)
    clock_text = f" {minutes // 60:02d}:{minutes % 60:02d}:{second:02d}"
    return stamp(*_moved(year, month, day, days)) + clock_text
