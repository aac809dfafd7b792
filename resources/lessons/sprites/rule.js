const cells = 8;
const cellRate = 16;
const frameRate = 30;
const fountain = true;
let particles = [];
let count = 0;

function frame() {
  if (frameCount % 3 == 0) {
    if (mouse != pmouse)
      add(mouseX, mouseY);
    if (fountain)
      add(width / 2, 440);
  }
  const last =
    particles.length - 1;
  for (let i = last; i >= 0; i--) {
    const p = particles[i];
    p.x += p.vx;
    p.y += p.vy;
    p.alpha -= 0.012;
    p.age += 1;
    p.cell = cellAt(p.age);
    if (p.alpha <= 0)
      particles.splice(i, 1);
  }
  count = particles.length;
}

function cellAt(age) {
  const turns = floor(
    age * cellRate / frameRate);
  return turns % cells;
}

function add(x, y) {
  particles.push({
    x: x, y: y,
    r: random(22, 44),
    vx: random(-5, 5),
    vy: random(-3.5, -1.5),
    hue: random(360), alpha: 1,
    age: 0, cell: 0
  });
}
