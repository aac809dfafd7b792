const speed = 4;
const r = 18;
let pos = vec(70, 110);
let v = vec(0, 0);
let n = vec(0, 0);
let out = vec(0, 0);

function frame() {
  v = normalize(keys()) * speed;
  out = v;
  const part = timeToWall(pos, v, r);
  pos += v * part;
  if (part < 1) {
    n = wallNormal(pos);
    out = slide(v, n);
    const go = out * (1 - part);
    pos += go * timeToWall(pos, go, r);
  }
}

function keys() {
  let d = vec(0, 0);
  if (keyLeft) d.x -= 1;
  if (keyRight) d.x += 1;
  if (keyUp) d.y -= 1;
  if (keyDown) d.y += 1;
  return d;
}
