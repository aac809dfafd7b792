const speed = 3;
let pos = vec(200, 150);
let vel = vec(0, 0);
let direction = vec(0, 0);

function frame() {
  direction = keys();
  vel = direction * speed;
  pos += vel;
  wrap();
}

function keys() {
  let d = vec(0, 0);
  if (keyLeft) d.x -= 1;
  if (keyRight) d.x += 1;
  if (keyUp) d.y -= 1;
  if (keyDown) d.y += 1;
  return d;
}

function wrap() {
  if (pos.x > width) pos.x -= width;
  if (pos.x < 0) pos.x += width;
  if (pos.y > height) pos.y -= height;
  if (pos.y < 0) pos.y += height;
}
