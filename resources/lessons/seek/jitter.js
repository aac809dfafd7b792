const speed = 2;
let pos = vec(100, 20);
let target = vec(10, 100);

function frame() {
  const gap = target - pos;
  pos += normalize(gap) * speed;
}
