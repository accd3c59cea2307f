"""The one way into the club's area, which opens over the shell or over a game."""

from typing import TYPE_CHECKING, Awaitable, Callable, TypeVar

from firmware import left_out
from firmware.areas import Area

if TYPE_CHECKING:
    from firmware.club.screens import ClubScreens

T = TypeVar("T")


def has_the_club() -> bool:
    return left_out.CLUB not in left_out.AREAS


async def in_the_club(flow: "Callable[[type[ClubScreens]], Awaitable[T]]") -> T:
    """Runs one of the club's flows, as in `await in_the_club(lambda club: club.menu(context))`."""
    with Area():
        from firmware.club.screens import ClubScreens

        return await flow(ClubScreens)
