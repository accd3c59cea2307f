import json
from random import Random

import pytest

from core import BadRecord, explain, records, score
from host_tests.games import each_kind, whole_game
from tools.backup.record_file import parse

_KEPT = ("name", "note", "id", "rows")
_JUNK = (
    None,
    True,
    -1,
    0,
    1,
    7,
    64,
    1000,
    10**30,
    1.5,
    "",
    "x",
    "3",
    "oak 3",
    "\ud800",
    [],
    [[]],
    {},
)


def respelled(value, key=""):
    """Letter case, spaces, underscores, and numbers in quotes."""
    if isinstance(value, dict):
        return {f" {k.title()} ": respelled(inner, k) for k, inner in value.items()}
    if isinstance(value, list):
        return [respelled(inner, key) for inner in value]
    if isinstance(value, str) and key not in _KEPT:
        return f" {value.upper().replace('BLUE SPRUCE', 'blue_spruce')} "
    return str(value) if type(value) is int else value


@each_kind
def test_a_file_as_people_save_it_reads_as_a_clean_one(kind):
    record = whole_game(kind)
    record["players"][0]["name"], record["players"][1]["name"] = "Zoë", "李明 🌳"
    text = json.dumps(record, ensure_ascii=False, indent=1)
    forms = [text.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")]
    forms += [text.replace("\n", "\r\n").encode(), json.dumps(respelled(record)).encode()]
    assert [score(parse(form)) for form in forms] == [score(record)] * len(forms)


@each_kind
def test_what_is_written_reads_back_the_same(kind):
    record = whole_game(kind)
    reading = records.read(record)
    assert records.write(reading.timeline, reading.colours, {}) == record
    result = score(record)
    assert result["finished"]
    assert all(sum(player["parts"].values()) == player["total"] for player in result["players"])


def places(value):
    for key in range(len(value)) if isinstance(value, list) else list(value):
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@each_kind
def test_a_mangled_record_gives_a_result_or_one_line(kind):
    chance, refused = Random(kind), 0
    for _ in range(250):
        record = whole_game(kind)
        record.update({"finished": None} if chance.random() < 0.5 else {})
        record["moves"] = record.get("moves", [])[:40] or None
        record = {key: value for key, value in record.items() if value is not None}
        for _ in range(chance.randint(1, 2)):
            spots = list(places(record))
            (holder, key), (other, other_key) = chance.choice(spots), chance.choice(spots)
            if chance.random() < 0.2:
                del holder[key]
            else:
                holder[key] = json.loads(
                    json.dumps(chance.choice([*_JUNK, *[other[other_key]] * 9]))
                )
        try:
            score(record), explain(record)
        except BadRecord as error:
            refused += 1
            assert len(str(error).encode().splitlines()) == 1
    assert 50 < refused < 250


def test_mangled_bytes_give_a_result_or_one_line():
    chance, sound, refused = Random(1), json.dumps(whole_game("wingspan")).encode(), 0
    for _ in range(1500):
        at = chance.randrange(len(sound))
        try:
            score(parse(sound[:at] + chance.randbytes(2) + sound[at + chance.choice((1, 9999)) :]))
        except BadRecord as error:
            refused += len(str(error).splitlines()) == 1
    assert refused > 1400


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b" " * 1_100_000, "over 1 MB"),
        (b"[" * 21 + b"]" * 21, "nested deeper than 20"),
        (b'{"game": "bosk",}', "line 1, column 17: not valid JSON"),
        (b'{"game": "caf\xe9"}', "not UTF-8"),
        (b'{"game": "bosk", "game": "bosk"}', "given twice"),
        (b'{"game": "bosc"}', 'did you mean "bosk"'),
        (b'{"game": "bosk", "format": 2}', "update Tallygrove"),
        (b'{"game": "bosk", "players": [{"name": "A"}]}', "2 to 4 players, not 1"),
        (
            b'{"game": "wingspan", "players": [{"name": "Ada", "tuckd": 1}, {"name": "Bo"}]}',
            r'^Ada: unknown field "tuckd" \(did you mean "tucked"\?\)$',
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_by_place_and_cause(data, message):
    with pytest.raises(BadRecord, match=message):
        score(parse(data))
