const a = vec(160, 330);
const b = vec(480, 250);
const pos = vec(360, 130);
const r = 50;
const push = false;

const near = nearest(pos, a, b);
const distance = dist(pos, near);
const depth = r - distance;
const n = normalize(pos - near);
const out = push && depth > 0
  ? pos + n * depth : pos;
