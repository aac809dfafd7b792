const cells = 8;
const hold = 4;
let cell = 0;

function frame() {
  cell += 1;
}
