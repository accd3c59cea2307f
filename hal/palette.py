"""The sixteen colours. After a change here, run `make art` to blend the font's edges anew."""

NIGHT, PINE, MOSS, MEADOW, SAGE, MIST, CREAM, BARK = range(8)
ORANGE, BLUE, YELLOW, PINK, GREEN, VIOLET, RED, SKY = range(8, 16)

RGB = (
    b"\x10\x1c\x16"  # NIGHT
    b"\x21\x35\x2a"  # PINE
    b"\x3b\x56\x42"  # MOSS
    b"\x6b\x87\x5c"  # MEADOW
    b"\x98\xab\x94"  # SAGE
    b"\xc8\xcf\xb6"  # MIST
    b"\xf7\xf1\xde"  # CREAM
    b"\x94\x68\x39"  # BARK
    b"\xf7\x92\x31"  # ORANGE
    b"\x52\x96\xef"  # BLUE
    b"\xff\xd7\x4a"  # YELLOW
    b"\xf7\xa6\xce"  # PINK
    b"\x84\xd3\x63"  # GREEN
    b"\xad\x86\xef"  # VIOLET
    b"\xef\x55\x52"  # RED
    b"\x94\xe3\xe7"  # SKY
)
