// The site's large files are compressed beforehand, since a plain server would send them as they are.

let bytesWanted = 0;
let bytesHere = 0;

/** @returns {number} From 0 to 1. */
export function shareDownloaded() {
  return bytesHere / bytesWanted;
}

/**
 * @param {{name: string, size: number}} file
 * @returns {Promise<Response>}
 */
export async function download(file) {
  bytesWanted += file.size;
  const response = await fetch(new URL(file.name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${file.name}: ${response.status}`);
  // By worker.js. Chromium keeps the program's machine code only if it is compiled from a fetch's own response.
  if (response.headers.has("Unpacked")) return response;
  const counting = new TransformStream({
    transform(chunk, onward) {
      bytesHere += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}
