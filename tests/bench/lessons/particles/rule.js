// The rule of the particles lesson, topped up to 10,000. Some hundreds die in every frame.
let particles = [], count = 0;
function frame() {
  while (particles.length < 10000)
    particles.push({x: random(width), y: random(height), vx: random(-15, 15), vy: random(-30, 0),
                    r: random(2, 8), hue: random(360), alpha: 1, fade: random(0.01, 0.05)});
  for (let i = particles.length - 1; i >= 0; i--) {
    const p = particles[i];
    p.x += p.vx;
    p.y += p.vy;
    p.vx *= 0.98;
    p.vy += 2;
    p.alpha -= p.fade;
    if (p.alpha <= 0 || p.y > height) particles.splice(i, 1);
  }
  count = particles.length;
}
