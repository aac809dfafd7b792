const speed = 2;
const near = vec(80, 40);
const far = vec(140, 90);
let a = vec(20, 40);
let b = vec(20, 90);

function frame() {
  a += normalize(near - a) * speed;
  b += normalize(far - b) * speed;
}
