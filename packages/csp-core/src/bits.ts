/** The number of set bits in a 32-bit mask. */
export function bitCount(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The position of the lowest set bit of a 32-bit mask, or -1 when it is 0. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask of the values below `size`, which is at most 32. */
export function fullMask(size: number): number {
  return size === 0 ? 0 : (-1 >>> (32 - size)) | 0;
}
