const a = vec(160, 330);
const b = vec(480, 250);
const pos = vec(360, 130);
const r = 50;
const s = 0.15;

const d = b - a;
const near = a + s * d;
const distance = dist(pos, near);
