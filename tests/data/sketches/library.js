const show = (...values) => console.log(values.map(value => typeof value === "number" ? +value.toPrecision(12) : String(value)).join(" "));
let planets;

function preload() {
  planets = loadTable("planets.csv", "csv", "header");
}

function setup() {
  show(random(), random(-5, 5), random(["a", "b", "c"]), randomGaussian(), randomGaussian(10, 2), shuffle([1, 2, 3, 4]));
  show(noise(0.3), noise(1.5, 2.25), noise(-4.1, 0.7, 9.9));
  randomSeed(2024);
  noiseSeed(7);
  noiseDetail(2, 0.7);
  show(random(10), noise(12.34, 5));
  show(map(3, 0, 7, 0, 1), map(9, 0, 7, 0, 1, true), lerp(1, 2, 0.3), dist(0, 0, 1, 2), constrain(12, 0, 10), round(2.345, 2), min([4, 2]), fract(-1.25));
  const v = createVector(3, 4), shared = v;
  shared.add(1, 0).mult(2);
  show(v.x, v.mag(), v.heading(), v.copy().limit(2).y, p5.Vector.sub(v, createVector(1, 1)).setMag(5).x, v.angleBetween(createVector(1, 0)), p5.Vector.fromAngle(1, 2).rotate(1).y);
  angleMode(DEGREES);
  show(sin(30), atan2(1, 1), v.heading(), bezierPoint(0, 1, 4, 9, 0.3), curvePoint(0, 1, 4, 9, 0.3));
  show(color("tomato"), color("#0f8"), color(10, 128), color("hsl(120, 50%, 50%)"), lerpColor(color(255, 0, 0), color(0, 0, 255), 0.25), hue(color(255, 136, 0)));
  colorMode(HSB);
  show(color(200, 50, 80), color(200, 50, 80, 0.5).levels, brightness(color("navy")));
  show(createSlider(0, 1, 0.34, 0.1).value(), createSlider(5, 10).value(), planets.getRowCount(), planets.getString(0, "name"), planets.getNum(1, 2));
}
