class PVector {
  float x, y, z;
  PVector() { }
  PVector(float x, float y) { this.x = x; this.y = y; }
  PVector(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
  native PVector set(PVector v);
  native PVector set(float x, float y);
  native PVector set(float x, float y, float z);
  native PVector copy();
  native PVector add(PVector v);
  native PVector add(float x, float y);
  native PVector add(float x, float y, float z);
  native PVector sub(PVector v);
  native PVector sub(float x, float y);
  native PVector sub(float x, float y, float z);
  native PVector mult(float n);
  native PVector div(float n);
  native float mag();
  native float magSq();
  native float dot(PVector v);
  native float dot(float x, float y, float z);
  native float dist(PVector v);
  native PVector normalize();
  native PVector setMag(float length);
  native PVector limit(float longest);
  static native PVector add(PVector a, PVector b);
  static native PVector add(PVector a, PVector b, PVector target);
  static native PVector sub(PVector a, PVector b);
  static native PVector sub(PVector a, PVector b, PVector target);
  static native PVector mult(PVector v, float n);
  static native PVector mult(PVector v, float n, PVector target);
  static native PVector div(PVector v, float n);
  static native PVector div(PVector v, float n, PVector target);
  static native float dist(PVector a, PVector b);

  static PVector $into(PVector target, float x, float y, float z) { return target == null ? new PVector(x, y, z) : target.set(x, y, z); }
  PVector get() { return copy(); }
  float[] get(float[] target) { float[] all = array(); if (target == null) return all; arrayCopy(all, target, min(target.length, 3)); return target; }
  float[] array() { return new float[] {x, y, z}; }
  PVector set(float[] parts) { return set(parts[0], parts[1], parts.length > 2 ? parts[2] : 0); }
  PVector normalize(PVector target) { return $into(target, x, y, z).normalize(); }
  PVector setMag(PVector target, float length) { return normalize(target).mult(length); }
  float heading() { return atan2(y, x); }
  float heading2D() { return atan2(y, x); }
  PVector setHeading(float angle) { float length = mag(); return set((float) (length * Math.cos(angle)), (float) (length * Math.sin(angle)), z); }
  PVector rotate(float angle) { return set(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle), z); }
  PVector lerp(PVector v, float amount) { return lerp(v.x, v.y, v.z, amount); }
  PVector lerp(float toX, float toY, float toZ, float amount) { return set(x + (toX - x) * amount, y + (toY - y) * amount, z + (toZ - z) * amount); }
  PVector cross(PVector v) { return cross(this, v, null); }
  PVector cross(PVector v, PVector target) { return cross(this, v, target); }
  static PVector cross(PVector a, PVector b, PVector target) { return $into(target, a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y); }
  static PVector lerp(PVector from, PVector to, float amount) { return from.copy().lerp(to, amount); }
  static float dot(PVector a, PVector b) { return a.dot(b); }
  static float angleBetween(PVector a, PVector b) {
    double lengths = Math.sqrt(a.magSq()) * Math.sqrt(b.magSq());
    return lengths == 0 ? 0 : (float) Math.acos(Math.max(-1d, Math.min(a.dot(b) / lengths, 1d)));
  }
  static PVector fromAngle(float angle) { return fromAngle(angle, null); }
  static PVector fromAngle(float angle, PVector target) { return $into(target, cos(angle), sin(angle), 0); }
  static PVector random2D() { return random2D(null); }
  static PVector random2D(PVector target) { return fromAngle((float) (Math.random() * Math.PI * 2), target); }
  static PVector random3D() { return random3D(null); }
  static PVector random3D(PVector target) {
    float angle = (float) (Math.random() * Math.PI * 2), up = (float) (Math.random() * 2 - 1);
    double across = Math.sqrt(1 - up * up);
    return $into(target, (float) (across * Math.cos(angle)), (float) (across * Math.sin(angle)), up);
  }
  boolean equals(Object other) { return other instanceof PVector && x == ((PVector) other).x && y == ((PVector) other).y && z == ((PVector) other).z; }
  int hashCode() { return 31 * (31 * (31 + Float.valueOf(x).hashCode()) + Float.valueOf(y).hashCode()) + Float.valueOf(z).hashCode(); }
  String toString() { return "[ " + x + ", " + y + ", " + z + " ]"; }
}
