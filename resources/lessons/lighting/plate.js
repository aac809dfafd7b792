const light = vec(0, -1);
const stop = 60;
let angle = 0;
let n = light, lit = 1;

function frame() {
  if (angle < stop) angle += 1;
  if (angle > stop) angle -= 1;
  const t = radians(angle);
  n = vec(sin(t), -cos(t));
  lit = max(0, dot(n, light));
}
