// Picking, dropping and downloading. The program reads paths, so what it is given is copied to its memory.
import { tell } from "./program.js";

/** @typedef {{path: string, file: File}} Given */

// The program's own limits come first. Past these, the tab would run out of memory before it met them.
const mostBytes = 2 ** 28;
const mostFiles = 20000;

/** Emscripten's. @type {any} */
let fileSystem;
/** @type {string | undefined} */
let lastDownload;

/** @param {unknown} given */
export function useFileSystem(given) {
  fileSystem = given;
}

/** @param {string} path */
function remove(path) {
  if (!fileSystem.analyzePath(path).exists) return;
  if (!fileSystem.isDir(fileSystem.stat(path).mode)) return fileSystem.unlink(path);
  for (const name of fileSystem.readdir(path)) {
    if (name !== "." && name !== "..") remove(`${path}/${name}`);
  }
  fileSystem.rmdir(path);
}

/** @param {string} top The file, or the folder of them all. @param {Given[]} files */
async function copyIn(top, files) {
  remove(top);
  if (files.length === 0) fileSystem.mkdir(top);
  for (const { path, file } of files.slice(0, mostFiles)) {
    fileSystem.mkdirTree(`${fileSystem.cwd()}/${path}`.replace(/\/[^/]*$/, ""));
    const bytes = file.size > mostBytes ? new ArrayBuffer(mostBytes + 1) : await file.arrayBuffer().catch(() => undefined);
    fileSystem.writeFile(path, new Uint8Array(bytes ?? new ArrayBuffer(0)), { canOwn: true });
    // Of two files from one student, the later counts.
    fileSystem.utime(path, file.lastModified, file.lastModified);
  }
  return top;
}

/** @param {File} file */
function copyOneIn(file) {
  return copyIn(file.name, [{ path: file.name, file }]);
}

/** The program reads only PNG and SVG, and the browser whatever a camera makes. @param {File} file */
async function asPng(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return file;
  const scale = Math.min(1, 1500 / Math.max(picture.width, picture.height));
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width * scale, height: picture.height * scale });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const png = await new Promise((take) => canvas.toBlob(take));
  return png ? new File([png], file.name) : file;
}

/** @param {"file" | "files" | "folder" | "picture"} kind Where a browser cannot pick a folder, it picks several files. */
export function pick(kind) {
  const isFolder = kind === "folder";
  const input = Object.assign(document.createElement("input"), {
    type: "file", hidden: true, id: "picker", webkitdirectory: isFolder, multiple: isFolder || kind === "files", accept: kind === "picture" ? "image/*" : "",
  });
  input.onchange = async () => {
    const files = [...(input.files ?? [])].slice(0, mostFiles);
    if (files.length === 0) return;
    const inFolder = files.map((file) => ({ path: file.webkitRelativePath || `files/${file.name}`, file }));
    const copies = isFolder ? [copyIn(inFolder[0].path.split("/")[0], inFolder)] : files.map(async (file) => copyOneIn(kind === "picture" ? await asPng(file) : file));
    tell("picked", (await Promise.all(copies)).join("\n"));
  };
  // Safari forgets one that is not in the page.
  document.getElementById(input.id)?.remove();
  document.body.append(input);
  input.click();
}

/** @param {FileSystemEntry} entry @returns {Promise<Given[]>} */
async function filesOf(entry) {
  if (entry.isFile) {
    const file = await new Promise((take, fail) => /** @type {FileSystemFileEntry} */ (entry).file(take, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  while (found.length < mostFiles) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (some.length === 0) break;
    for (const each of some) found.push(...(await filesOf(each)));
  }
  return found;
}

/** @param {DragEvent} event */
async function drop({ dataTransfer, pageX: x, pageY: y }) {
  // The items can be read only until the first wait.
  const items = [...(dataTransfer?.items ?? [])].slice(0, mostFiles).map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const text = dataTransfer?.getData("text/plain");
  const paths = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) paths.push(await copyIn(entry.name, await filesOf(entry)));
    else if (file) paths.push(await copyOneIn(file));
  }
  tell("dropped", paths.length > 0 ? { x, y, paths: paths.join("\n") } : { x, y, text });
}

for (const type of /** @type {const} */ (["dragstart", "dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    event.stopPropagation();
    event.preventDefault();
    if (type === "drop") drop(event);
  }, true);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  // A plan that is being edited is read again from its file.
  remove(name);
  fileSystem.writeFile(name, bytes);
  if (lastDownload) URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([bytes], { type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: lastDownload, download: name }).click();
}

export function showDownload() {
  open(lastDownload);
}

/** @param {string} encoding @param {Uint8Array} bytes @returns {string | undefined} */
export function decode(encoding, bytes) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
