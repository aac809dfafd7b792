const speed = 5;
const target = vec(500, 140);
let pos = vec(80, 400);

function frame() {
  const gap = target - pos;
  if (length(gap) <= speed) {
    pos = target;
  } else {
    pos += normalize(gap) * speed;
  }
}
