const a = vec(160, 330);
const b = vec(480, 250);
const pos = vec(360, 130);
const r = 50;

const near = nearest(pos, a, b);
const distance = dist(pos, near);
const depth = r - distance;
