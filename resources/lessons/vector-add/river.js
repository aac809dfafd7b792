let pos = vec(0, 0);
let vel = vec(3, 0);
let flow = vec(0, 2);

function frame() {
  if (pos.x >= 9) {
    pos = vec(0, 0);
    return;
  }
  pos += vel;

}
