/** Longer than a phone's pause between networks, and about as long as anyone waits. */
const STALL_SECONDS = 20;

/** Whatever its media type. @param {string} name */
export const downloadWasm = async (name) => WebAssembly.compile(await (await download(name)).arrayBuffer());

/**
 * It may take any time, as long as bytes keep coming.
 * @param {string} name A file of this folder.
 */
export async function download(name) {
  const stall = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_SECONDS * 1000);
  };
  try {
    waitAfresh();
    const response = await fetch(new URL(name, import.meta.url), { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const reader = response.body.getReader();
    const chunks = [];
    for (;;) {
      waitAfresh();
      const { done, value } = await reader.read();
      if (done) return new Blob(chunks);
      chunks.push(value);
    }
  } catch (error) {
    throw stall.signal.aborted ? new Error(`The download stalled for ${STALL_SECONDS} seconds.`) : error;
  } finally {
    clearTimeout(timer);
  }
}
