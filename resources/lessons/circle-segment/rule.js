const a = vec(160, 330);
const b = vec(480, 250);
const target = vec(340, 400);
const r = 50, speed = 6;
let pos = vec(200, 90);
let depth = 0;

function frame() {
  const gap = target - pos;
  pos += normalize(gap)
         * min(speed, length(gap));
  const near = nearest(pos, a, b);
  const n = normalize(pos - near);
  depth = r - dist(pos, near);
  if (depth > 0) pos += n * depth;
}
