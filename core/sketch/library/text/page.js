// The canvas and the controls, events, timers and files.
function createCanvas(w, h) { $size(w, h); return $canvas; }
function resizeCanvas(w, h) { $size(w, h); }
$Graphics.prototype.resizeCanvas = function (w, h) { $apply($size, this, [w, h]); }
$Graphics.prototype.remove = function () { }
$Graphics.prototype.pixelDensity = function (density) { return pixelDensity(density); }
function pixelDensity(density) { if (density !== undefined && density !== 1) $skip(`pixelDensity(${density})`); return 1; }
function displayDensity() { return 1; }
function getTargetFrameRate() { return frameRate(); }
function getFrameRate() { return frameRate(); }
function setFrameRate(rate) { frameRate(rate); }
function cursor(kind) { if (kind !== ARROW) $skip('cursor()'); }
function noCursor() { $skip('noCursor()'); }
function saveCanvas() { $skip('saveCanvas()'); }
function saveFrames() { $skip('saveFrames()'); }
function saveGif() { $skip('saveGif()'); }
// These four are for a page's screen reader, and draw nothing.
function describe() { $skip('describe()'); }
function describeElement() { $skip('describeElement()'); }
function textOutput() { $skip('textOutput()'); }
function gridOutput() { $skip('gridOutput()'); }
const focused = true
const touches = []

const $canvas = new $Element('canvas')
function $event(type, notches) {
  return {type, key, keyCode, x: mouseX, y: mouseY, clientX: mouseX, clientY: mouseY, delta: 100 * notches, deltaY: 100 * notches, shiftKey: $keyIsDown(16), preventDefault() { }};
}
function $buttons() { if ($isModern()) mouseButton = {left: mouseIsPressed && mouseButton === LEFT, right: mouseIsPressed && mouseButton === RIGHT, center: mouseIsPressed && mouseButton === CENTER}; }
  $buttons()
function keyIsDown(code) {
  const named = {ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Shift: 16, Control: 17, Alt: 18, Enter: 13, Space: 32, Backspace: 8, Tab: 9, Escape: 27};
  return $keyIsDown(typeof code === 'string' && $isModern() ? named[code] ?? code.slice(-1).toUpperCase().charCodeAt(0) : code);
}

// Declared as a function, so that it is there before the canvas.
function $Element(kind) { this.$kind = kind; this.$handlers = {}; this.x = 0; this.y = 0; this.width = 0; this.height = 0; }
$Element.prototype.$on = function (event, f) { this.$handlers[event] = f; return this; }
  function $tellCanvas(event, notches) { if ($canvas.$handlers[event]) $canvas.$tell(event, $event(event, notches)); }
$Element.prototype.$tell = function (event, details) { if (this.$handlers[event]) $apply(this.$handlers[event], this, [details]); }
$Element.prototype.mousePressed = function (f) { return this.$on('mousePressed', f); }
$Element.prototype.mouseReleased = function (f) { return this.$on('mouseReleased', f); }
$Element.prototype.mouseClicked = function (f) { return this.$on('mouseClicked', f); }
$Element.prototype.mouseMoved = function (f) { return this.$on('mouseMoved', f); }
$Element.prototype.mouseWheel = function (f) { return this.$on('mouseWheel', f); }
$Element.prototype.doubleClicked = function (f) { return this.$on('doubleClicked', f); }
$Element.prototype.mouseOver = function (f) { return this.$on('mouseEntered', f); }
$Element.prototype.mouseOut = function (f) { return this.$on('mouseExited', f); }
$Element.prototype.touchStarted = function (f) { return this.$on('touchStarted', f); }
$Element.prototype.touchMoved = function (f) { return this.$on('touchMoved', f); }
$Element.prototype.touchEnded = function (f) { return this.$on('touchEnded', f); }
$Element.prototype.input = function (f) { return this.$on('input', f); }
$Element.prototype.changed = function (f) { return this.$on('changed', f); }
$Element.prototype.position = function (x, y) { if (x === undefined) return {x: this.x, y: this.y}; this.x = x; this.y = y; return this; }
$Element.prototype.size = function (w, h = this.height) { if (w === undefined) return {width: this.width, height: this.height}; this.width = w; this.height = h; return this; }
$Element.prototype.show = function () { this.$hidden = false; return this; }
$Element.prototype.hide = function () { this.$hidden = true; return this; }
$Element.prototype.remove = function () { this.$hidden = true; }
$Element.prototype.html = function (label) { if (label === undefined) return this.$label; this.$label = String(label); return this; }
$Element.prototype.value = function (given) {
  if (given === undefined) return this.$value;
  this.$value = this.$kind === 'slider' ? $slid(this, +given) : given;
  return this;
}
$Element.prototype.style = function (property, setting) { if (property === 'width') this.width = $leadingNumber(setting); else $skip('style()'); return this; }
$Element.prototype.parent = function () { $skip('parent()'); return this; }
$Element.prototype.center = function () { $skip('center()'); return this; }
$Element.prototype.id = function () { $skip('id()'); return this; }
$Element.prototype.class = function () { $skip('class()'); return this; }
$Element.prototype.addClass = function () { $skip('addClass()'); return this; }
// To the nearest step within its ends, in decimals as a browser does it.
function $slid({$low, $high, $step}, value) {
  const tidy = n => +$scientific(n, 14), within = Math.max($low, Math.min(value === value ? value : ($low + $high) / 2, $high));
  if ($step === 0) return within;
  const steps = Math.round(tidy((within - $low) / $step)), stepped = count => tidy(tidy(count * $step) + $low);
  return stepped(stepped(steps) > $high ? steps - 1 : steps);
}
const $controls = []
  function $setControl(control, value) { return control.$kind === 'slider' && control.value(value); }
  function $operate(index, value) {
    const control = $controls[index];
    if (!control || control.$hidden) return;
    $setControl(control, value);
    for (const event of control.$kind === 'slider' ? ['input', 'changed'] : ['mousePressed', 'mouseReleased', 'mouseClicked']) control.$tell(event, $event(event, 0));
  }
function createSlider(low = 0, high = 100, value, step = 1) {
  const slider = Object.assign(new $Element('slider'), {$low: +low, $high: +high, $step: step < 0 ? 1 : +step, width: 129, height: 16});
  $controls.push(slider);
  return slider.value(typeof value === 'number' ? value : 50);
}
function createButton(label = '', value = '') {
  const button = Object.assign(new $Element('button'), {$value: value, width: 16 + 7 * String(label).length, height: 21});
  $controls.push(button);
  return button.html(label);
}

// Timers run before the first frame that comes after their time.
const $timers = {waiting: [], made: 0}
  function $tick() {
    for (const timer of $timers.waiting.filter(each => each.due <= millis() + 1e-6).sort((a, b) => a.due - b.due)) {
      do {
        if (!$timers.waiting.includes(timer)) break;
        if (timer.interval) timer.due += timer.interval; else clearTimeout(timer.id);
        $apply(timer.f, undefined, timer.values);
      } while (timer.due <= millis() + 1e-6);
    }
  }
  function $loaded() { for (const timer of $timers.waiting.filter(each => each.due === -1)) { clearTimeout(timer.id); $apply(timer.f, undefined, timer.values); } }
function $later(f, due, interval, values) { $timers.waiting.push({id: ++$timers.made, f, due, interval, values}); return $timers.made; }
function setTimeout(f, wait, ...values) { return $later(f, millis() + (+wait || 0), 0, values); }
function setInterval(f, wait, ...values) { wait = Math.max(+wait || 0, 4); return $later(f, millis() + wait, wait, values); }
function clearTimeout(id) { $timers.waiting = $timers.waiting.filter(timer => timer.id !== id); }
function clearInterval(id) { clearTimeout(id); }

// A file is read at once. Its callback waits until the function that asked for it has ended.
function $delivered(value, f) { if (typeof f === 'function') $later(f, -1, 0, [value]); return value; }
function loadImage(file, f) { return $delivered($loadImage(file), f); }
function loadFont(file, f) { const family = $loadFont(file); return $delivered({toString: () => family}, f); }
function loadJSON(file, f) { return $delivered(JSON.parse($loadText(file)), f); }
function loadStrings(file, f) { return $delivered($loadText(file).split('\n'), f); }
