/** A file's bytes as text: UTF-8, UTF-16 or UTF-32 with or without a mark, else Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const zeros = [0, 0, 0, 0];
  const sample = bytes.subarray(0, 4096);
  sample.forEach((byte, i) => (zeros[i % 4] += Number(byte === 0)));
  const units = sample.length / 4;
  if (
    units >= 1 &&
    bytes.length % 4 === 0 &&
    zeros[1] + zeros[2] > units &&
    (zeros[0] === units || zeros[3] === units)
  ) {
    return fromUtf32(bytes, zeros[3] === units);
  }
  const mark = (bytes[0] << 8) | bytes[1];
  const [even, odd] = [zeros[0] + zeros[2], zeros[1] + zeros[3]];
  if (mark === 0xfffe || (mark !== 0xfeff && odd > units / 4 && odd > even))
    return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff || even > units / 4) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

function fromUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / 4 }, (_, i) =>
    String.fromCodePoint(Math.min(view.getUint32(4 * i, littleEndian), 0x10ffff)),
  ).join('');
}
