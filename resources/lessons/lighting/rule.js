const sunX = -190, sunY = -170;
const sunZ = -100, ambient = 0.3;
const light = normalize(
  vec(sunX, sunY, sunZ));
const ground = 120;
const sides = 6, speed = 1;
const eye = vec(0, -260, -700);
const top = vec(0, -110, 0);
let turn = 0, faces = [];
build();

function frame() {
  turn += speed;
  build();
}

function build() {
  faces = [];
  for (let i = 0; i < sides; i++) {
    add(top, rim(i), rim(i + 1));
    add(-top, rim(i + 1), rim(i));
  }
}

function rim(i) {
  const t = radians(turn) +
            TWO_PI * i / sides;
  return 130 *
    vec(sin(t), 0, -cos(t));
}

function project(p) {
  const q = p - eye;
  return vec(320, -20) +
    vec(q.x, q.y) * 700 / q.z;
}

function add(a, b, c) {
  const u = b - a, v = c - a;
  const n =
    normalize(cross(u, v));
  const front =
    dot(n, eye - a) > 0;
  const lit =
    max(0, dot(n, light));
  faces.push({a: a, b: b, c: c,
    n: n, front: front,
    bright: lerp(ambient, 1, lit)
  });
}

function shadow(p) {
  const drop = ground - p.y;
  const k = drop / light.y;
  return p + light * k;
}
