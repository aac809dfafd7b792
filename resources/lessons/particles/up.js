let particles = [];
for (let n = 0; n < 8; n++)
  particles.push({id: n, alpha: 0});
let count = 8;
let i = 0;

function frame() {
  if (frameCount % 25 != 0) return;
  if (i < particles.length) {
    if (particles[i].alpha <= 0)
      particles.splice(i, 1);
    i++;
  }
  count = particles.length;
}
