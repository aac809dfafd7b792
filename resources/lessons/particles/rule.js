const gravity = 2;
const friction = 0.98;
const rate = 4, size = 12;
const fountain = false;
let particles = [];
let count = 0;

function frame() {
  for (let n = 0; n < rate; n++) {
    if (mouse != pmouse)
      add(mouseX, mouseY);
    if (fountain)
      add(width / 2, 200);
  }
  const last =
    particles.length - 1;
  for (let i = last; i >= 0; i--) {
    const p = particles[i];
    p.x += p.vx;
    p.y += p.vy;
    p.vx *= friction;
    p.vy += gravity;
    p.alpha -= p.fade;
    if (p.alpha <= 0 ||
        p.y > height)
      particles.splice(i, 1);
  }
  count = particles.length;
}

function add(x, y) {
  const angle = random(TWO_PI);
  const speed = random(4, 24);
  particles.push({
    x: x, y: y,
    vx: cos(angle) * speed,
    vy: sin(angle) * speed,
    r: random(size / 4, size),
    hue: random(360), alpha: 1,
    fade: random(0.02, 0.06)
  });
}
