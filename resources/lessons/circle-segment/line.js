const a = vec(160, 330);
const b = vec(480, 250);
const pos = vec(360, 130);
const r = 50;

const d = b - a;
const along = dot(pos - a, d)
              / dot(d, d);
const s = along;
const near = a + s * d;
const distance = dist(pos, near);
const touching = distance < r;
