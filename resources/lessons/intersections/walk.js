const two = lines.length >= 2;
const O = vec(0, 0);
const p = two ? lines[0].a : O;
const d = two ? lines[0].b - p : O;

const s = 0.25;
const point = p + s * d;
