const gravity = 2;
const fountain = true;
let particles = [];
let count = 0;

function frame() {
  if (mouse != pmouse)
    add(mouseX, mouseY);
  if (fountain)
    add(random(width), 260);
  for (const p of particles) {
    p.y += p.vy;
    p.vy += gravity;
    p.alpha -= p.fade;
  }
  while (particles[0].alpha <= 0)
    particles.shift();
  count = particles.length;
}

function add(x, y) {
  particles.push({
    x: x, y: y, r: random(5, 20),
    vy: random(-30, -5),
    hue: random(360), alpha: 1,
    fade: random(0.02, 0.06)
  });
}
