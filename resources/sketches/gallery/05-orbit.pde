// Orbits
//ja 惑星の軌道
// The sun's pull is all there is. Click to add a planet.
//ja はたらく力は太陽の引力だけです。クリックすると惑星が増えます。
float sunMass = 1500;
ArrayList<Planet> planets = new ArrayList<Planet>();

void setup() {
  size(640, 480);
  colorMode(HSB, 360, 100, 100, 100);
  planets.add(new Planet(70, 0, 4.7));
  planets.add(new Planet(-130, 30, 3.2));
  planets.add(new Planet(280, 40, 1.6));
  planets.add(new Planet(-40, 205, 2.7));
}

void draw() {
  background(240, 60, 10);
  translate(width / 2, height / 2);
  noStroke();
  for (int glow = 100; glow > 30; glow -= 12) {
    fill(40, 80, 100, 1500 / glow);
    circle(0, 0, glow * 0.7);
  }
  for (Planet planet : planets) {
    planet.move();
    planet.show();
  }
}

void mousePressed() {
  planets.add(new Planet(mouseX - width / 2, mouseY - height / 2, 2.6));
}

class Planet {
  PVector pos, vel;
  ArrayList<PVector> trail = new ArrayList<PVector>();
  float tone = planets.size() * 83 % 360;

  Planet(float x, float y, float speed) {
    pos = new PVector(x, y);
    vel = new PVector(-y, x).setMag(speed);
  }

  void move() {
    float pull = sunMass / max(pos.magSq(), 900);
    vel.sub(pos.copy().setMag(pull));
    pos.add(vel);
    trail.add(pos.copy());
    if (trail.size() > 120) trail.remove(0);
  }

  void show() {
    for (int i = 0; i < trail.size(); i++) {
      fill(tone, 55, 100, i * 0.4);
      circle(trail.get(i).x, trail.get(i).y, i / 20.0);
    }
    fill(tone, 55, 100);
    circle(pos.x, pos.y, 18);
  }
}
