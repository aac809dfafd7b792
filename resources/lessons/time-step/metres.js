const drop = 8, gravity = 9.8;
const scale = 42;
const dt = 1 / 60;
let time = 0, fallen = 0, v = 0;

function frame() {
  if (frameCount % 180 == 0) {
    time = 0; fallen = 0; v = 0;
  }
  if (fallen >= drop) return;
  v += gravity * dt;
  fallen += v * dt;
  time += dt;
}
