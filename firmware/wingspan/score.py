"""The end of Wingspan: the tie-break and the explanation."""

from core.wingspan.moves import SetCell
from core.wingspan.rows import FOOD, MOST
from core.wingspan.rules import Wingspan
from firmware.table.score_reveal import reveal
from firmware.table.table import Table
from firmware.table.tie_break import TieForm
from firmware.wingspan.explanation import Explanation
from firmware.wingspan.icons import icon_of

_IN_FULL = {
    "bonus": "bonus cards",
    "cached": "cached food",
    "tucked": "tucked cards",
    "duet": "largest group",
    "face_down": "face-down cards",
}


def part_label(game: Wingspan, seat: int, part: str) -> str:
    is_left_out = {"nectar": not game.has_nectar, "face_down": seat != game.automa}
    return "" if is_left_out.get(part) else _IN_FULL.get(part, part)


def ask_for_food(table: Table[Wingspan], may_go_back: bool) -> TieForm:
    form = TieForm(table, may_go_back, "Unused food", MOST, lambda s, n: SetCell(FOOD, s, n))
    form.icon = icon_of(FOOD)
    return form


async def show_explanation(table: Table[Wingspan], seat: int) -> None:
    explanation = Explanation(table, seat)
    if await reveal(table.ui, table.session.standings(), at_once=True) and explanation.stops:
        await explanation
