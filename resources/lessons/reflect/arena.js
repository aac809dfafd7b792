let pos = vec(0, 1);
let v = vec(0.25, 0);
let n = vec(0, 0);
let t = 0;

function frame() {
  pos += v;
  if (length(pos) > 3) {
    n = normalize(-pos);
    t = -dot(n, v);
    if (t > 0) {

    }
  }
  if (length(pos) > 6) serve();
  if (frameCount % 300 == 0)
    serve();
}

function serve() {
  pos = vec(0, 1);
  v = vec(0.25, 0);
}
