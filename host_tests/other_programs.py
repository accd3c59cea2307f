"""Files shaped like those of BG Stats and BoardGameGeek."""

import io
import zipfile

WINGSPAN, AZUL = 266192, 230802


def bgstats(*plays, **game):
    """A play is a list of (name, score, winner), and may end with a dict of its own fields."""
    names = sorted({seat[0] for play in plays for seat in play if type(seat) is tuple})
    return {
        "players": [
            {"id": at, "name": name or "Anonymous player", "isAnonymous": not name}
            for at, name in enumerate(names)
        ],
        "games": [{"id": 7, "name": "Azul", "bggId": AZUL, "highestWins": True} | game],
        "plays": [_logged(count, play, names) for count, play in enumerate(plays)],
        "userInfo": {"email": "owner@example.org"},
    }


def _logged(count, play, names):
    seats = [seat for seat in play if type(seat) is tuple]
    return (
        {
            "uuid": f"play-{count}",
            "gameRefId": 7,
            "bggId": WINGSPAN,  # the play's own, which is not the game's
            "playDate": "2022-01-02 23:30:00",
            "playerScores": [
                {"playerRefId": names.index(name), "score": score, "winner": won, **dict(more)}
                for name, score, won, *more in seats
            ],
        }
        | (play[-1] if play[len(seats) :] else {})
    )


def bgg_play(number, *seats, game=AZUL, **attributes):
    players = "".join(f'<player name="{n}" score="{s}" win="{int(w)}"/>' for n, s, w in seats)
    fields = {"id": number, "date": "2024-12-19", "quantity": 1} | attributes
    head = " ".join(f'{key}="{value}"' for key, value in fields.items())
    return f'<play {head}><item name="Azul" objectid="{game}"/><players>{players}</players></play>'


def bgg_page(*plays):
    return f'<?xml version="1.0" encoding="utf-8"?><plays page="1">{"".join(plays)}</plays>\n'


def zipped(name, data):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, data)
    return packed.getvalue()
