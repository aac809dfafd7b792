const frames = 5;
let pos = vec(100, 20);
let target = vec(10, 100);
let vel = (target - pos) / frames;

function frame() {
  if (mousePressed) aimAt(mouse);
  const left = dist(pos, target);
  if (left > length(vel)) {
    pos += vel;
  } else {
    pos = target;
    vel = vec(0, 0);
  }
}

function aimAt(place) {
  if (place == target) return;
  target = place;
  vel = (target - pos) / frames;
}
