const a = vec(560, 300);
const b = vec(80, 400);
const n = normal(a, b);
const r = 16;
let pos = vec(90, 70);
let vel = vec(5, 7);

function frame() {
  pos += vel;
  if (dot(pos - a, n) < r &&
      dot(vel, n) < 0) {
    vel = -vel;
  }
  if (frameCount % 80 == 79) {
    pos = vec(90, 70);
    vel = vec(5, 7);
  }
}
