"""The link that hands a play to the BG Stats app."""

import json
from binascii import crc32

from . import games
from .game import Game
from .standings import Standings

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_BARE = b"-._~:,"  # legal in a query as they are, which keeps the QR code small


def _quoted(text: str) -> str:
    out = bytearray()
    for byte in text.encode():
        plain = 48 <= byte <= 57 or 97 <= byte | 32 <= 122 or byte in _BARE
        out.extend(bytes((byte,)) if plain else f"%{byte:02X}".encode())
    return str(out, "ascii")


def _string(text: str) -> str:
    # CPython's json would spell an accent in six characters; MicroPython's has no option.
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _object(*fields: tuple[str, str]) -> str:
    return "{" + ",".join('"' + key + '":' + value for key, value in fields if value) + "}"


def link(game: Game, play_id: str, date: str, longest: int = 0) -> str:
    """To stay within `longest` characters, ranks go first, then the ends of the longest names."""
    standings = Standings(game)
    listing = games.listed(game.NAME)
    about = _object(
        ("name", _string(listing.title)),
        ("sourceGameId", _string(game.NAME)),
        ("bggId", str(listing.bgg_id)),
        ("highestWins", "true"),
        ("noPoints", "false"),
    )
    with_ranks, letters = True, max(len(name) for name in game.names)
    while True:
        players = [
            _object(
                ("name", _string(name[:letters])),
                ("sourcePlayerId", _string(f"{crc32(name.encode()) & 0xFFFFFF:06x}")),
                ("winner", json.dumps(seat in standings.winners)),
                ("startPlayer", json.dumps(seat == game.start_player())),
                ("score", str(standings.totals[seat])),
                ("rank", str(standings.ranks[seat]) if with_ranks else ""),
            )
            for seat, name in enumerate(game.names)
        ]
        play = _object(
            ("sourceName", '"Tallygrove"'),
            ("sourcePlayId", _string(play_id[:16])),
            ("playDate", _string((date + " 12:00:00")[:19])),  # noon is the same day most widely
            ("game", about),
            ("players", "[" + ",".join(players) + "]"),
        )
        address = _ADDRESS + _quoted(play)
        if not longest or len(address) <= longest or letters == 1:
            return address
        if not with_ranks:
            letters = min(letters - 1, 20)
        with_ranks = False
