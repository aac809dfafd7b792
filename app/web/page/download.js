// The site's large files are compressed beforehand, since a plain server would send them as they are.

let bytesWanted = 0;
let bytesHere = 0;

/** @returns {number} From 0 to 1. */
export function shareDownloaded() {
  return bytesHere / bytesWanted;
}

/**
 * @param {{name: string, size: number}} file
 * @param {Promise<Response>} fetching
 * @returns {Promise<Response>}
 */
export async function download(file, fetching = fetch(new URL(file.name, import.meta.url))) {
  bytesWanted += file.size;
  const response = await fetching;
  if (!response.ok || !response.body) throw new Error(`${file.name}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, onward) {
      bytesHere += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}
