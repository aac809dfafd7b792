let particles = [];
let count = 0;

function frame() {
  if (mouse != pmouse)
    add(mouseX, mouseY);
  count = particles.length;
}

function add(x, y) {
  particles.push({
    x: x, y: y,
    r: random(5, 20),
    hue: random(360)
  });
}
