const gravity = 0.7;
const ground = 440;
let y = 200, v = 0;
let energy = total();

function frame() {
  v += gravity / 2;
  y += v;
  v += gravity / 2;
  if (y > ground) {
    const depth = y - ground;
    const extra =
      2 * gravity * depth;
    y = ground;
    v = -sqrt(v * v - extra);
  }
  energy = total();
}

function total() {
  return v * v / 2 +
         gravity * (ground - y);
}
