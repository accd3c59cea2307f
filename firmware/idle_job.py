"""Work that the table need not wait for, such as bringing a cache up to date."""

from typing import Callable, Iterator

Steps = Iterator[object]


class IdleJob:
    """Nothing may rely on the job being done, and it must be safe to drop between any two steps."""

    def __init__(self, report: Callable[[Exception], None]) -> None:
        self._report = report
        self.set(None)

    def set(self, begin: Callable[[], Steps] | None) -> None:
        """Takes the place of any earlier job."""
        self._begin = begin
        self._steps: Steps | None = None

    def start_over(self) -> None:
        """Call this after any other work, which may have changed what the job has read so far."""
        self._steps = None

    def is_under_way(self) -> bool:
        return self._steps is not None

    def take_a_step(self) -> bool:
        """Returns False if there is no job."""
        begin, self._begin = self._begin, None  # A job that fails is not tried again.
        steps, self._steps = self._steps, None
        if not begin:
            return False
        try:
            steps = steps or begin()
            next(steps)
            self._begin, self._steps = begin, steps
        except (StopIteration, MemoryError, OSError):
            pass  # Whatever needs the result works it out for itself.
        except Exception as error:  # The crash screen would keep the table from its game.
            self._report(error)
        return True
