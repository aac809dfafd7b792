const a = vec(150, 340);
const b = vec(470, 270);
const pos = vec(360, 140);
let nearest = a;

function frame() {
  const u = b - a;
  nearest = a + 0.5 * u;
}
