# mypy: ignore-errors
"""The inner loop, as machine code. Shipped as source, so that each processor compiles its own."""

import micropython


@micropython.viper
def expand(strip: object, frame: object, pairs: object, job: object):
    """Frame to RGB565. `job` is the first frame word, words a row, and rows; a word is 4 pixels."""
    table = ptr32(pairs)
    out = ptr32(strip)
    numbers = ptr16(job)
    row = int(ptr8(frame)) + 2 * numbers[0]
    for _ in range(numbers[2]):
        source = ptr8(row)
        end = row + 2 * numbers[1]
        while int(source) != end:
            out[0] = table[source[0]]
            out[1] = table[source[1]]
            out = ptr32(int(out) + 8)
            source = ptr8(int(source) + 2)
        row += 120
