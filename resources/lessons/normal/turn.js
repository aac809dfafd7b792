const d = vec(3, 1);
let angle = atan2(d.y, d.x);
let turned = d;

function frame() {
  if (frameCount <= 30)
    angle += radians(3);
  turned = vec(cos(angle), sin(angle))
    * length(d);
}
