long lessonSeed = %1L;

float lessonRandom(float low, float high) {
  lessonSeed += 0x9E3779B97F4A7C15L;
  long bits = (lessonSeed ^ lessonSeed >>> 30) * 0xBF58476D1CE4E5B9L;
  bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
  bits = (bits ^ bits >>> 31) >>> 40;
  return low + bits / 16777216.0 * (high - low);
}

float lessonRandom(float high) {
  return lessonRandom(0, high);
}
