const r = 20, speed = 100;
let pos = vec(20, 240);
let vel = vec(speed, 0);

function frame() {
  const t = timeToWall(pos, vel, r);
  pos += vel * t;
  if (t < 1) {
    const n = wallNormal(pos);
    vel = reflect(vel, n);
  }
}
