// A zip archive without compression, from [name, text] pairs.
function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const words = (...numbers) => numbers.flatMap((number) => [number & 255, (number >>> 8) & 255]);
const longs = (...numbers) => numbers.flatMap((number) => words(number, number >>> 16));
const FIRST_DAY = 33; // 1980-01-01: a record has its own date

export function zip(files) {
  const encoder = new TextEncoder();
  const parts = [];
  const directory = [];
  let offset = 0;
  for (const [name, text] of files) {
    const path = encoder.encode(name);
    const data = encoder.encode(text);
    const about = [...words(10, 0, 0, 0, FIRST_DAY), ...longs(crc32(data), data.length, data.length), ...words(path.length, 0)];
    const header = Uint8Array.from([...longs(0x04034b50), ...about, ...path]);
    directory.push(...longs(0x02014b50), ...words(10), ...about, ...words(0, 0, 0), ...longs(0, offset), ...path);
    parts.push(header, data);
    offset += header.length + data.length;
  }
  const end = [...longs(0x06054b50), ...words(0, 0, files.length, files.length), ...longs(directory.length, offset), ...words(0)];
  return new Blob([...parts, Uint8Array.from(directory), Uint8Array.from(end)], { type: "application/zip" });
}
