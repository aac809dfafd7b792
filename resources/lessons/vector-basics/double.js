let v = vec(2, 1);
let len = length(v);
let angle = degrees(atan2(v.y, v.x));

function frame() {
  if (frameCount <= 32) {
    v.x += 2 / 32;
    v.y += 1 / 32;
  }
  len = length(v);
  angle = degrees(atan2(v.y, v.x));
}
