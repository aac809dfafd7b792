const v = vec(4, 0);
const n = vec(-1, -1);
let t = 0;
let out = v;
let pos = -v;

function frame() {
  if (frameCount <= 64)
    pos += out / 32;
  if (frameCount == 32) {
    t = -dot(n, v) / dot(n, n);
    out = v + t * n;
  }
}
