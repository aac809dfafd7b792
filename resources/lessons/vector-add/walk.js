const a = vec(7, 2);
const b = vec(-3, 3);
let pos = vec(0, 0);

function frame() {
  if (frameCount == 1) pos += a;
  if (frameCount == 2) pos += b;
}
