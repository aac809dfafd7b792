const frames = 10;
const near = vec(60, 40);
const far = vec(140, 90);
let a = vec(20, 40);
let b = vec(20, 90);
let velA = (near - a) / frames;
let velB = (far - b) / frames;

function frame() {
  if (dist(a, near) > 0.01)
    a += velA;
  if (dist(b, far) > 0.01)
    b += velB;
}
