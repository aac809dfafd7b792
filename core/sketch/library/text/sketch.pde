// The canvas, time, events, images and fonts.
native void $size(int w, int h);
native void $lack(String what);
native void $skip(String what);
native void $print(String words);
native void $wait(int milliseconds);
native void $exit();
native double $now();
void size(int w, int h) { $size(w, h); }
void size(int w, int h, String renderer) { $size(w, h); }
void fullScreen() { $size(displayWidth, displayHeight); }
void fullScreen(int display) { fullScreen(); }
void fullScreen(String renderer) { fullScreen(); }
void pixelDensity(int density) { if (density != 1) $skip("pixelDensity(" + density + ")"); }
int displayDensity() { return 1; }
void cursor() { }
void cursor(int kind) { if (kind != ARROW) $skip("cursor()"); }
void cursor(PImage image) { $skip("cursor()"); }
void cursor(PImage image, int x, int y) { $skip("cursor()"); }
void noCursor() { $skip("noCursor()"); }
void textMode(int mode) { if (mode != MODEL) $skip("textMode(SHAPE)"); }
void save(String file) { $skip("save()"); }
void saveFrame() { $skip("saveFrame()"); }
void saveFrame(String file) { saveFrame(); }
void windowTitle(String title) { $skip("windowTitle()"); }
static final boolean focused = true;
static final PSurface surface = new PSurface();
class PSurface {
  void setTitle(String title) { $skip("surface.setTitle()"); }
  void setResizable(boolean resizable) { if (resizable) $skip("surface.setResizable()"); }
  void setLocation(int x, int y) { $skip("surface.setLocation()"); }
  void setSize(int w, int h) { $size(w, h); }
}

native void loop();
native void noLoop();
native boolean isLooping();
native void redraw();
native void frameRate(float framesPerSecond);
void exit() { $exit(); }
void delay(int milliseconds) { $wait(milliseconds); }
native int millis();
native int second();
native int minute();
native int hour();
native int day();
native int month();
native int year();

MouseEvent $newMouseEvent(String event, int notches) { return new MouseEvent(notches); }
KeyEvent $newKeyEvent(String event, int notches) { return new KeyEvent(); }
native boolean $keyIsDown(int code);
class Event {
  boolean isShiftDown() { return $keyIsDown(SHIFT); }
  boolean isControlDown() { return $keyIsDown(CONTROL); }
  boolean isAltDown() { return $keyIsDown(ALT); }
}
class MouseEvent extends Event {
  int notches, x = mouseX, y = mouseY, button = mouseButton;
  MouseEvent(int turned) { notches = turned; }
  int getCount() { return notches == 0 ? 1 : notches; }
  int getX() { return x; }
  int getY() { return y; }
  int getButton() { return button; }
}
class KeyEvent extends Event {
  static final int VK_LEFT = 37, VK_UP = 38, VK_RIGHT = 39, VK_DOWN = 40, VK_SPACE = 32, VK_ENTER = 10, VK_SHIFT = 16;
  char letter = key;
  int code = keyCode;
  char getKey() { return letter; }
  int getKeyCode() { return code; }
}

// The natives know the order of these four.
class PImage {
  int $number;
  int[] pixels;
  int width, height;
  static PImage $new(int w, int h) { return createImage(w, h, RGB); }
  static PImage $new(int w, int h, int format) { return createImage(w, h, format); }
  native void loadPixels();
  native void updatePixels();
  native void updatePixels(int x, int y, int w, int h);
  native int get(int x, int y);
  native PImage get(int x, int y, int w, int h);
  native PImage get();
  native void set(int x, int y, int c);
  native void set(int x, int y, PImage image);
  native PImage copy();
  native void copy(int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh);
  native void copy(PImage from, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh);
  native void blend(int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh, int mode);
  native void blend(PImage from, int sx, int sy, int sw, int sh, int dx, int dy, int dw, int dh, int mode);
  native void filter(int kind);
  native void filter(int kind, float amount);
  native void resize(int w, int h);
  native void mask(PImage mask);
  native void mask(int[] mask);
}
class PGraphics extends PImage {
  native void beginDraw();
  native void endDraw();
  void shape(PShape shape) { shape.$draw(this); }
  void shape(PShape shape, float x, float y) { $place(shape, x, y, 1, 1); }
  void shape(PShape shape, float x, float y, float w, float h) {
    boolean toCorner = $styleOf()[7] == CORNERS;
    $place(shape, x, y, (toCorner ? w - x : w) / shape.width, (toCorner ? h - y : h) / shape.height);
  }
  void $place(PShape shape, float x, float y, float across, float down) {
    float back = $styleOf()[7] == CENTER ? 0.5 : 0;
    pushMatrix();
    applyMatrix(across, 0, x - back * across * shape.width, 0, down, y - back * down * shape.height);
    shape.$draw(this);
    popMatrix();
  }
}
native PImage createImage(int w, int h, int format);
native PGraphics createGraphics(int w, int h);
native PGraphics createGraphics(int w, int h, String renderer);
native PImage $loadImage(String file);
PImage loadImage(String file) { return $loadImage(file); }
PImage loadImage(String file, String ending) { return $loadImage(file); }
PImage requestImage(String file) { return $loadImage(file); }

class PFont {
  String $family;
  float $size;
  PFont(String family, float size) { $family = family; $size = size; }
  String getName() { return $family; }
  static String[] list() { return new String[] {"Monospaced", "SansSerif", "Serif"}; }
  int getSize() { return (int) $size; }
}
native String $loadFont(String file);
PFont createFont(String name, float size) {
  String file = name.toLowerCase();
  return new PFont(file.endsWith(".ttf") || file.endsWith(".otf") ? $loadFont(name) : name, size);
}
PFont createFont(String name, float size, boolean smooth) { return createFont(name, size); }
// Its name tells the family and the size of the letters that it has pictures of.
PFont loadFont(String file) {
  $skip(".vlw");
  int dash = file.lastIndexOf('-');
  return new PFont(file.substring(0, max(dash, 0)), parseInt(file.substring(dash + 1), 12));
}

native String $loadText(String file);
String[] loadStrings(String file) {
  String[] lines = split($loadText(file), '\n');
  return lines[lines.length - 1].isEmpty() ? shorten(lines) : lines;
}
