const v = vec(3, 0);
const n = vec(-1, -1);
let t = -dot(n, v) / dot(n, n);
let out = v + 2 * t * n;
let pos = -v;

function frame() {
  if (frameCount <= 32)
    pos += v / 32;
  else if (frameCount <= 64)
    pos += out / 32;
}
