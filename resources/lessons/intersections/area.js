const two = lines.length >= 2;
const O = vec(0, 0);
const p = two ? lines[0].a : O;
const d = two ? lines[0].b - p : O;
const q = two ? lines[1].a : O;
const e = two ? lines[1].b - q : O;

const area = d.x * e.y - d.y * e.x;
