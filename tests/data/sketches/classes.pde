import java.util.*;

interface Named {
  String name();
  default String greeting() { return "I am " + name(); }
}

abstract class Body implements Named, Comparable<Body> {
  float mass = 1;
  Body(float mass) { this.mass *= mass; }
  abstract float area();
  public int compareTo(Body other) { return Float.compare(area(), other.area()); }
  public String toString() { return name() + "(" + area() + ")"; }
}

class Block extends Body {
  int side = 2;
  Block() { this(3); }
  Block(int side) { super(side); this.side += side; }
  float area() { return side * side; }
  String name() { return "block"; }
}

class Frame extends Block {
  float area() { return super.area() - 9; }
  String name() { return "frame of a " + super.name(); }
}

static class Counter {
  static int made;
  final int number = ++made;
}

class Pair<A, B> {
  A first;
  B second;
  Pair(A a, B b) { first = a; second = b; }
}

class Chain {
  Chain next;
  int value;
  Chain(int n) { value = n; if (n > 0) next = new Chain(n - 1); }
  int sum() { return value + (next == null ? 0 : next.sum()); }
}

enum Phase { WAITING, FLYING, LANDED }

String kind(int n) { return "int"; }
String kind(float n) { return "float"; }
String kind(Object o) { return "object"; }
String kind(Body b) { return "body"; }
int total(int... numbers) { int sum = 0; for (int n : numbers) sum += n; return sum; }
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
void nudge(PVector v, int n) { v.x += 1; n += 1; }

String describe(Phase phase) {
  String words = "";
  switch (phase) {
    case WAITING: words += "not yet, ";
    case FLYING: words += "up"; break;
    default: words = "down";
  }
  return words;
}

int guarded(int[] list, int index) {
  try {
    return 10 / list[index];
  } catch (ArithmeticException e) {
    return -1;
  } catch (ArrayIndexOutOfBoundsException | NullPointerException e) {
    return -2;
  } finally {
    print("tried ");
  }
}

void setup() {
  Body[] bodies = {new Block(), new Frame(), new Block(1), new Body(4) {
    float area() { return mass; }
    public String name() { return "dot"; }
  }};
  Arrays.sort(bodies);
  for (Body body : bodies) println(body, body.greeting(), body.mass, body instanceof Block);
  println(kind(1), kind('c'), kind(1L), kind("text"), kind(bodies[0]), kind((Object) bodies[0]), total(), total(1, 2, 3));
  new Counter();
  println(new Counter().number, new Chain(100).sum(), fibonacci(15), new Pair<String, Integer>("a", 2).second + 1);
  for (Phase phase : Phase.values()) println(phase, phase.ordinal(), describe(phase));
  println(guarded(new int[] {5, 0}, 0), guarded(new int[] {5, 0}, 1), guarded(new int[2], 2), guarded(null, 0));
  PVector shared = new PVector(3, 4);
  int kept = 0;
  nudge(shared, kept);
  println(shared, kept, shared.copy().normalize(), shared.heading(), PVector.sub(shared, new PVector(1, 1)).limit(2));
  println(PVector.angleBetween(shared, new PVector(0, 1)), PVector.fromAngle(1).rotate(2), shared.cross(new PVector(1, 0)));
  search:
  for (int i = 0; ; i++) {
    int j = 0;
    do {
      if (j > i) continue search;
      if (i * j == 12) { println(i, j); break search; }
    } while (++j < 9);
  }
}
