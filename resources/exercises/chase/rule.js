const speed = 5;
const target = vec(500, 140);
let pos = vec(80, 400);

function frame() {
  pos += (target - pos) / 10;
}
