let v = vec(3, 2);
let n = vec(0, -1);
let t = -dot(n, v) / dot(n, n);
let out = v + t * n;
let bounced = v + 2 * t * n;
let time = -1;

function frame() {
  time += 1 / 32;
  if (time > 1) time = -1;
}
