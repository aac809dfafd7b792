const lessonSeed = [%1];

const random = (low, high) => {
  if (high === undefined) [low, high] = [0, low];
  const sum = lessonSeed[1] + 0x7F4A7C15;
  lessonSeed[0] = (lessonSeed[0] + 0x9E3779B9 + (sum >= 2 ** 32)) >>> 0;
  lessonSeed[1] = sum >>> 0;
  let bits = stirBits(lessonSeed, 30, 0xBF58476D, 0x1CE4E5B9);
  bits = stirBits(bits, 27, 0x94D049BB, 0x133111EB);
  bits = stirBits(bits, 31, 0, 1);
  const share = (bits[0] * 2 ** 21 + (bits[1] >>> 11)) / 2 ** 53;
  return low + share * (high - low);
};

function stirBits([a, b], shift, c, d) {
  b = (b ^ (b >>> shift | a << (32 - shift))) >>> 0;
  a ^= a >>> shift;
  const lower = Math.floor((b & 0xFFFF) * d / 65536);
  const carry = Math.floor(((b >>> 16) * d + lower) / 65536);
  const upper = carry + Math.imul(a, d) + Math.imul(b, c);
  return [upper >>> 0, Math.imul(b, d) >>> 0];
}
