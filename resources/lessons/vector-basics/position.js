const place = vec(-4, 3);
let pos = vec(0, 0);

function frame() {
  pos = place;
}
