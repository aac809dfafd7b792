const speed = 6;
let pos = vec(160, 380);
let vel = vec(0, 0);

function frame() {
  let way = vec(0, 0);
  if (keyLeft) way.x -= 1;
  if (keyRight) way.x += 1;
  if (keyUp) way.y -= 1;
  if (keyDown) way.y += 1;
  vel = way * speed;
  pos += vel;
  pos.x = constrain(pos.x, 0, width);
  pos.y = constrain(pos.y, 0, height);
}
