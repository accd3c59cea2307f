"""A list that may be longer than the screen."""

from firmware.ui.view import View


class PagedList(View):
    """A list of `count` spots, which shows `a_page` of them from `first`, `across` to a line."""

    first = count = 0
    a_page = across = 1
    has_other_pages = False  # Other pages are not in memory. Right and left turn to them.

    def page(self, count: int) -> range:
        """Returns the spots to draw. If the cursor has left the page, the page turns."""
        self.count = count
        if not self.shows(self.cursor):
            self.first = self.cursor - self.cursor % self.a_page
        return range(self.first, min(self.first + self.a_page, count))

    def shows(self, spot: int) -> bool:
        return self.first <= spot < self.first + self.a_page and spot < self.count

    def moved_from(self, old: int) -> None:
        if self.shows(self.cursor):
            View.moved_from(self, old)
        else:
            self.ui.redraw()
