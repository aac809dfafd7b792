const count = 60, speed = 4;
let x = width / 2, y = height;
let sparks = [];

function frame() {
  y -= 8;
  if (y < 180) {
    burst();
    x = random(150, width - 150);
    y = height;
  }
  moveSparks();
}

function burst() {
  for (let n = 0; n < count; n++) {
    const angle = 2 * PI * n / count;
    sparks.push({
      x: x, y: y,
      vx: cos(angle) * speed,
      vy: sin(angle) * speed,
      hue: random(360), alpha: 1
    });
  }
}

function moveSparks() {
  for (const s of sparks) {
    s.x += s.vx;
    s.y += s.vy;
    s.alpha -= 0.025;
  }
  while (sparks.length > 0 &&
         sparks[0].alpha <= 0)
    sparks.splice(0, 1);
}
