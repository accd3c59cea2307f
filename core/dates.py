"""Dates, kept as "2026-12-25", "2026-12-25 19:30:00" or "2026-12-25 19:30:00-05:00".

The first ten characters are always the day on which the game was played.
"""

_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_DAY, _TIME = 10, 19  # where each ends


def days_in(year: int, month: int) -> int:
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return _DAYS[month - 1] + (month == 2 and leap)


def stamp(year: int, month: int, day: int) -> str:
    return f"{year:04d}-{month:02d}-{day:02d}"


def day_of(date: str) -> list[int]:
    """Year, month and day."""
    return [int(part) for part in date[:_DAY].split("-")]


def _moved(year: int, month: int, day: int, days: int) -> tuple[int, int, int]:
    """The day before, the same day, or the day after."""
    day += days
    if day < 1:
        year, month = (year, month - 1) if month > 1 else (year - 1, 12)
        day = days_in(year, month)
    elif day > days_in(year, month):
        year, month, day = (year, month + 1, 1) if month < 12 else (year + 1, 1, 1)
    return year, month, day


def _minutes(clock: str) -> int:
    return int(clock[:2]) * 60 + int(clock[3:5])


def evening_of(date: str) -> str:
    """The day, but that the small hours belong to the day before."""
    year, month, day = day_of(date)
    is_before_dawn = "" < date[_DAY + 1 :] < "06"
    return stamp(*_moved(year, month, day, -1 if is_before_dawn else 0))


def in_utc(date: str) -> str:
    """The same moment without an offset. A date that has none is never moved."""
    offset = date[_TIME:]
    if not offset:
        return date
    ahead = _minutes(offset[1:]) * (-1 if offset[0] == "-" else 1)
    days, minutes = divmod(_minutes(date[_DAY + 1 :]) - ahead, 24 * 60)
    year, month, day = day_of(date)
    clock = f" {minutes // 60:02d}:{minutes % 60:02d}" + date[_TIME - 3 : _TIME]
    return stamp(*_moved(year, month, day, days)) + clock
