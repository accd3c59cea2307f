// Enlarges the firmware's sprites, and rounds off their steps by the Scale2x rule.
const kept = new Map();

// A byte holds four tones, and each row starts on a new byte. See hal/font.py.
function tonesOf(hex, wide, high) {
  const byteAt = (at) => parseInt(hex.slice(2 * at, 2 * at + 2), 16);
  const tone = (x, y) => (byteAt(y * Math.ceil(wide / 4) + (x >> 2)) >> (2 * (x & 3))) & 3;
  return Array.from({ length: high }, (_, y) => Array.from({ length: wide }, (_, x) => tone(x, y)));
}

function doubled(rows) {
  const at = (x, y) => rows[y]?.[x] ?? 0;
  function quarter(x, y, across, down) {
    const [beside, over] = [at(x + across, y), at(x, y + down)];
    const isAStep = beside === over && beside !== at(x - across, y) && over !== at(x, y - down);
    return isAStep ? beside : at(x, y);
  }
  return rows.flatMap((row, y) => [-1, 1].map((down) => row.flatMap((_, x) => [-1, 1].map((across) => quarter(x, y, across, down)))));
}

export function spriteOf(hex, wide, high, colours) {
  const key = `${wide} ${colours} ${hex}`;
  if (!kept.has(key)) {
    const rows = doubled(doubled(tonesOf(hex, wide, high)));
    const pixels = rows.flat().flatMap((tone) => (tone ? [...colours[tone - 1], 255] : [0, 0, 0, 0]));
    const canvas = Object.assign(document.createElement("canvas"), { width: rows[0].length, height: rows.length });
    canvas.getContext("2d").putImageData(new ImageData(Uint8ClampedArray.from(pixels), canvas.width), 0, 0);
    kept.set(key, canvas);
  }
  return kept.get(key);
}
