const gravity = 2;
const fountain = true;
let particles = [];
let count = 0;

function frame() {
  if (mouse != pmouse)
    add(mouseX, mouseY);
  if (fountain)
    add(random(width), 260);
  const last =
    particles.length - 1;
  for (let i = last; i >= 0; i--) {
    const p = particles[i];
    p.y += p.vy;
    p.vy += gravity;
    p.alpha -= p.fade;
    if (p.alpha <= 0 ||
        p.y > height)
      particles.splice(i, 1);
  }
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
