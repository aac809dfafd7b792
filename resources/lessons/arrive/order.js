const start = vec(90, 60);
const target = vec(50, 90);
const gap = start - target;
let pos = start;

function frame() {
  pos = start + gap;
}
