const cells = 8;
const cellRate = 6;
const frameRate = 30;
let cell = 0;
let x = 200;

function frame() {
  x += 4;
  if (x > width + 90) x = -90;
  cell = cellAt(frameCount);
}

function cellAt(age) {
  const turns = floor(
    age * cellRate / frameRate);
  return turns;
}
