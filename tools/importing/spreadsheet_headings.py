"""What the columns of a spreadsheet are called."""

import re
import unicodedata

GAME, PLAYER, DATE, TOTAL, WINNER, NOTE = "game", "player", "date", "total", "winner", "note"
FOOD = "food"  # Leftover food is Wingspan's tie-break, and no part of the score.

# The names have no case, spaces or signs. If a sheet has two of one kind, the earlier name wins.
_OF_ANY_GAME = {
    GAME: "gameid gamenumber gameno gamenum gamenr matchid playid playnumber sessionid"
    " game match play session number no nr id",
    PLAYER: "playername player name players names username who playerid",
    DATE: "date gamedate dateplayed playdate playedon playedat datetime timestamp day",
    TOTAL: "total totalscore finalscore totalpoints finaltotal playerscore score points final sum",
    WINNER: "winner win won iswinner winbool wins",
    NOTE: "note notes comment comments",
}
# The keys are a record's fields. A name that ends in "points" is preferred, since "bonus cards" may
# be a count.
_OF_WINGSPAN = {
    "birds": "birds bird birdcards birdcard",
    "bonus": "bonus bonuses bonuscards bonuscard",
    "goal_points": "endofroundgoals endofroundgoal roundgoals roundgoal goals goal endofround"
    " eorgoals eor roundendgoals roundbonus rounds round",
    "eggs": "eggs egg",
    "cached": "foodoncards foodoncard cachedfood foodcached foodcache cached cache caches food",
    "tucked": "tuckedcards tuckedcard cardstucked tucked tucks tuck",
    "nectar": "nectar nectars",
    "duet": "duettokens duettoken duet duetmap",
    "hummingbirds": "hummingbirds hummingbird hummingbirdtrack",
    "other": "other",
}
_ENDINGS = ("points", "pts", "score", "total", "")
_LEFT_OVER = "unusedfood leftoverfood foodremaining remainingfood foodleft"
# Columns like these add up to a field that has no column of its own.
_IN_PIECES = {
    "goal_points": "(endof)?(round|goal|roundgoal|r)[1-4](goal)?(points|pts|score)?",
    "nectar": "nectar(forest|grass(land)?|wetland)s?|(forest|grass(land)?|wetland)s?nectar",
}
_NOT_POINTS = "place|rank|position|seat|.*order|players?count|.*players|duration.*|minutes|year"


def squashed(heading: str) -> str:
    plain = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())
    return "number" if heading.strip() == "#" else plain


def _first(headings: list[str], names: list[str]) -> list[int]:
    return [headings.index(name) for name in names if name in headings][:1]


def of_any_game(headings: list[str]) -> dict[str, int]:
    """Returns the column of each kind that the sheet has."""
    return {
        kind: at for kind, names in _OF_ANY_GAME.items() for at in _first(headings, names.split())
    }


def of_wingspan(headings: list[str]) -> dict[str, list[int]]:
    found = {FOOD: _first(headings, _LEFT_OVER.split())}
    for field, names in _OF_WINGSPAN.items():
        found[field] = _first(headings, [n + ending for ending in _ENDINGS for n in names.split()])
    for field, pattern in _IN_PIECES.items():
        pieces = [at for at, heading in enumerate(headings) if re.fullmatch(pattern, heading)]
        found[field] = found[field] or pieces
    return {field: columns for field, columns in found.items() if columns}


def may_be_points(heading: str) -> bool:
    """Returns whether a column may hold points, in a game whose rows are not known."""
    is_known = any(heading in names.split() for names in _OF_ANY_GAME.values())
    return bool(heading) and not is_known and not re.fullmatch(_NOT_POINTS, heading)
