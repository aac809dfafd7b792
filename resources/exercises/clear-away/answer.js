const fade = 0.03;
let particles = [];

function frame() {
  for (let n = 0; n < 3; n++) {
    particles.push({
      x: width / 2, y: height - 40,
      vx: random(-4, 4),
      vy: random(-18, -12),
      hue: random(170, 260),
      alpha: 1
    });
  }
  const last = particles.length - 1;
  for (let i = last; i >= 0; i--) {
    const p = particles[i];
    p.x += p.vx;
    p.y += p.vy;
    p.vy += 0.45;
    p.alpha -= fade;
    if (p.alpha <= 0)
      particles.splice(i, 1);
  }
}
