let a = vec(2, 2);
let b = vec(-2, -1);
let n = normal(a, b);

function frame() {
  if (frameCount == 15) {
    const old = a;
    a = b;
    b = old;
  }
  n = normal(a, b);
}
