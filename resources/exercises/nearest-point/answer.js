const a = vec(150, 340);
const b = vec(470, 270);
const pos = vec(360, 140);
let nearest = a;

function frame() {
  const u = b - a;
  let s = dot(pos - a, u) / dot(u, u);
  s = constrain(s, 0, 1);
  nearest = a + s * u;
}
