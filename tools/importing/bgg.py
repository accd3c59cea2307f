"""BoardGameGeek's plays XML: one page, or several joined in one file."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml.ElementTree import fromstring

from core import BadRecord
from tools.common.terminal import with_progress
from tools.importing.ids import ContentIds
from tools.importing.imported_play import PAD, ImportedPlay, Seat, game_of

_MOST_TAGS = 2_000_000  # Real plays have about half as many in 50 MB.
# This matches each page's XML declaration, and control characters that the site lets into comments.
_NOT_CONTENT = re.compile("<\\?xml[^>\n]{0,200}>|[\ufeff\0-\b\v\f\x0e-\x1f]")
_LIKE_A_MATCH = re.compile(r"\d\s*-\s*\d")  # In free text, "3-1" is seldom a sum.


def _pages(text: str) -> list[Element]:
    if re.search(r"(?i)<!doctype\s+html|<html", text[:1000]):
        raise BadRecord("it is a web page: save the XML itself, with View Source if need be")
    if re.search("<!(DOCTYPE|ENTITY)", text):
        raise BadRecord("it declares a DOCTYPE or entities, which could swell past 50 MB")
    if text.count("<") > _MOST_TAGS:
        raise BadRecord(f"it has over {_MOST_TAGS:,} tags, which is too many to hold")
    try:
        joined = fromstring(f"<pages>{_NOT_CONTENT.sub(' ', text)}</pages>", forbid_dtd=True)
    except ParseError as error:
        if "<plays" in text and not text.rstrip().endswith("</plays>"):
            raise BadRecord("it is cut off: it does not end with </plays>") from None
        cause = ErrorString(error.code)
        raise BadRecord(f"line {error.position[0]}: not valid XML: {cause}") from None
    pages = list(joined.iter("plays"))
    if not pages:
        raise BadRecord("not BoardGameGeek's plays: it has no <plays>")
    return pages


def _number(element: Element, key: str) -> int:
    digits = element.get(key, "").strip()
    return int(digits) if re.fullmatch("[0-9]{1,18}", digits) else 0


def _is_set(element: Element, key: str) -> bool:
    return element.get(key, "").strip().lower() in ("1", "true")


def _seat(player: Element) -> Seat:
    name = player.get("name", "").strip() or player.get("username", "")
    seat = Seat(name, player.get("score", ""), _is_set(player, "win"))
    if _LIKE_A_MATCH.search(seat.score):
        seat.points = None
    return seat


def _play(logged: Element, ids: ContentIds) -> ImportedPlay:
    item = next(logged.iter("item"), Element("item"))
    number, bgg_id = _number(logged, "id"), _number(item, "objectid")
    play = ImportedPlay(f"play {number or 'with no id'}", game_of(bgg_id), item.get("name", ""))
    play.bgg_id, play.date = bgg_id, logged.get("date", "")
    play.fault = "" if bgg_id or item.get("name") else "it names no game"
    play.comments = logged.findtext("comments", "")
    play.seats = seats = [_seat(player) for player in logged.iter("player")]
    content = [play.title, play.date, [(seat.name, seat.score, seat.won) for seat in seats]]
    play.id = f"bgg-{number or ids.of(content)}"
    if _number(logged, "quantity") > 1:
        play.notes.append(f"Quantity: {_number(logged, 'quantity')} plays.")
        play.remark("it stands for several plays, and counts as one")
    for key in ("incomplete", "nowinstats"):
        if _is_set(logged, key):
            play.uncounted = f"it is marked {key}"
    # The site has no flag for a co-operative game, and none for "nobody won".
    play.together = len(seats) > 1 and all(seat.won and not seat.score for seat in seats)
    if _are_ranked(seats) and not any(seat.won for seat in seats):
        play.scores_decide = True
        play.remark("nobody is marked as a winner, so the scores decide")
    return play


def _are_ranked(seats: list[Seat]) -> bool:
    points = {seat.points for seat in seats}
    return None not in points and len(points) > 1


def _find_where_the_lowest_wins(found: list[ImportedPlay]) -> None:
    """Guesses in which games the lowest score wins, since the site does not say.

    One such win may be a slip, so it takes two, and no win of another kind.
    """
    by_game = defaultdict(list)
    for play in found:
        by_game[play.bgg_id, play.title].append(play)
    for own in by_game.values():
        went_to_the_lowest = [
            all(seat.points == min(s.points or 0 for s in p.seats) for seat in p.seats if seat.won)
            for p in own
            if p.game == PAD and _are_ranked(p.seats) and not p.scores_decide
        ]
        if len(went_to_the_lowest) > 1 and all(went_to_the_lowest):
            for play in own:
                play.lowest_wins = True
                play.remark("the lowest score wins, to judge by this game's winners")


def plays(text: str) -> list[ImportedPlay]:
    """Returns the plays oldest first, though the site lists them the other way."""
    logged = [play for page in _pages(text) for play in page.findall("play")]
    logged.sort(key=lambda play: (play.get("date", ""), _number(play, "id")))
    ids = ContentIds()
    found = [_play(play, ids) for play in with_progress(logged, "plays read")]
    _find_where_the_lowest_wins(found)
    return found
