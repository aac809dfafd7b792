const speed = 2;
let pos = vec(130, 50);
let target = vec(30, 50);

function frame() {
  const gap = target - pos;
  const len = length(gap);
  const dir = gap / len;
  pos += dir * min(speed, len);
}
