let pos = vec(0, 0);
let vel = vec(1, 1);

function frame() {
  pos += vel;
}
