const start = vec(90, 60);
const target = vec(50, 90);
let gap = vec(0, 0);
let pos = start;

function frame() {
  gap = start - target;
  pos = start + gap;
}
