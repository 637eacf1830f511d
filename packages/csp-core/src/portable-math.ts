// JavaScript leaves the last digits of Math.log, Math.exp and ** to each engine, and one digit can change a seeded
// search. These use only the four operations, which IEEE 754 fixes. They are good to about 1e-12.

const bits = new DataView(new ArrayBuffer(8));

/** The natural logarithm, the same on every machine. */
export function ln(x: number): number {
  if (!(x > 1e-300 && x < 1e300)) return x > 0 && x < Infinity ? rescaledLn(x) : Math.log(x);
  bits.setFloat64(0, x * Math.SQRT2);
  const exponent = (bits.getUint16(0) >> 4) - 1023;
  const mantissa = x / powerOfTwo(exponent);
  const z = (mantissa - 1) / (mantissa + 1);
  const s = z * z;
  const series = 1 + s * (1 / 3 + s * (1 / 5 + s * (1 / 7 + s * (1 / 9 + s * (1 / 11 + s * (1 / 13 + s / 15))))));
  return exponent * Math.LN2 + 2 * z * series;
}

/** e to the power `x`, the same on every machine. Below -708 it is 0, and above 709 infinite. */
export function exp(x: number): number {
  if (x < -708) return 0;
  if (x > 709) return Infinity;
  const exponent = Math.round(x / Math.LN2);
  const rest = x - exponent * Math.LN2;
  let series = 1;
  for (let term = 12; term > 0; term--) series = 1 + (series * rest) / term;
  return series * powerOfTwo(exponent);
}

function rescaledLn(x: number): number {
  const shift = x < 1 ? 200 : -200;
  return ln(x * powerOfTwo(shift)) - shift * Math.LN2;
}

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}
