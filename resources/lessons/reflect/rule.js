let v = vec(3, 2);
let n = vec(0, -1);
let t = -dot(n, v) / dot(n, n);
let hit = t > 0;
let out = hit ? v + 2 * t * n : v;
let time = -1;
let pos = -v;

function frame() {
  time += 1 / 32;
  if (time > 1) time = -1;
  if (time < 0) pos = v * time;
  else pos = out * time;
}
