// Writes zip files, also ones that no honest tool would.

import { crc32 } from "node:zlib";

function fields(...pairs) {
  return pairs.map(([bytes, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, bytes));
}

/** A Map may have bytes for names. With `size`, the index gives each file that size in place of its own. */
export function zipOf(files, size) {
  const entries = files instanceof Map ? [...files] : Object.entries(files);
  const [bodies, index] = [[], []];
  for (const [path, text] of entries) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const common = (method, unpacked) =>
      fields(
        [2, 20],
        [2, 0],
        [2, method],
        [4, 0],
        [4, crc32(data)],
        [4, data.length],
        [4, unpacked],
        [2, name.length],
        [2, 0],
      );
    const offset = Buffer.concat(bodies).length;
    const listed = size ? common(8, size) : common(0, data.length);
    bodies.push(...fields([4, 0x04034b50]), ...common(0, data.length), name, data);
    index.push(
      ...fields([4, 0x02014b50], [2, 20]),
      ...listed,
      Buffer.alloc(10),
      ...fields([4, offset]),
      name,
    );
  }
  const [body, listing, count] = [Buffer.concat(bodies), Buffer.concat(index), entries.length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, listing.length],
    [4, body.length],
    [2, 0],
  );
  return Buffer.concat([body, listing, ...end]);
}
