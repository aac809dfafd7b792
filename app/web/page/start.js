// Loads the program behind the cover, and starts it.
import * as address from "./address.js";
import * as clipboard from "./clipboard.js";
import { programFile } from "./contents.js";
import { download, shareDownloaded } from "./download.js";
import * as files from "./files.js";
import * as fonts from "./fonts.js";
import * as keyboard from "./keyboard.js";
import makeProgram from "./motionlab.js";
import { connect, element, tell } from "./program.js";
import * as screenReader from "./screen_reader.js";
import * as storage from "./storage.js";
import * as windows from "./windows.js";

const cover = element("cover");

/** @param {unknown} error */
function stopIfFatal(error) {
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) return;
  connect(undefined);
  cover.dataset.state = "stopped";
}

async function load() {
  const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
  const showing = setInterval(() => (bar.value = shareDownloaded()), 100);
  const [, compiled] = await Promise.all([
    fonts.fetchFirst(address.firstLanguage()),
    WebAssembly.compileStreaming(download(programFile)),
  ]).finally(() => clearInterval(showing));
  return makeProgram({
    scripts: { address, clipboard, files, fonts, keyboard, screenReader, storage, windows },
    qtContainerElements: [element("windows")],
    noInitialRun: true,
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} take */
    instantiateWasm(imports, take) {
      WebAssembly.instantiate(compiled, imports).then(take);
      return {};
    },
  });
}

/** @param {Awaited<ReturnType<typeof load>>} program */
function run(program) {
  addEventListener("error", (event) => stopIfFatal(event.error));
  addEventListener("unhandledrejection", (event) => stopIfFatal(event.reason));
  connect(program);
  Object.assign(window, { motionlab: program });
  files.useFileSystem(program.FS);
  clipboard.hideFromQt(() => program.callMain([]));
  address.follow();
  tell("show");
  // Qt paints in the next frame.
  requestAnimationFrame(() => {
    cover.dataset.state = "running";
    // Later, so that what it keeps for working offline does not hold up the first picture.
    setTimeout(() => navigator.serviceWorker?.register("worker.js").catch(console.warn), 500);
  });
}

if ("DecompressionStream" in window && "WebAssembly" in window) {
  load().then(run, (error) => {
    console.error(error);
    cover.dataset.state = "unloaded";
  });
} else {
  cover.dataset.state = "unfit";
}
