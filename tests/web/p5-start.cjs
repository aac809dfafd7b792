// Only starts node and loads p5.js, with the least that it asks of a browser.
const nothing = new Proxy(function () {}, { get: (_, key) => (key === Symbol.toPrimitive ? () => "" : nothing), apply: () => nothing, construct: () => nothing });
Object.assign(globalThis, { window: globalThis, document: nothing, screen: nothing, addEventListener() {}, dispatchEvent() {} });
globalThis.navigator ??= nothing;
console.log(require("p5/lib/p5.min.js").VERSION);
process.exit();
