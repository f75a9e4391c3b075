// Fetches the large files with progress, checks them, and hands them to Pyodide and PyScript.
import { addressOf, plan } from "./plan.js";

export const WORKER = new URL("service-worker.js", location).href;

export function workers() {
  try {
    return navigator.serviceWorker; // absent on plain HTTP
  } catch {
    return undefined; // site data is blocked
  }
}

const giveUp = (reason) => new Promise(() => startUp.fail(reason)); // never settles

async function isIntact(blob, { size, integrity }) {
  if (blob.size !== size) return false;
  if (!crypto.subtle) return true; // plain HTTP has no way to hash
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

// Counts decoded bytes, because Content-Length is the compressed size.
async function fetchCounting(path, cache, onBytes) {
  const response = await fetch(path, { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let bytes = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    onBytes((bytes += next.value.length));
  }
  // Our own type: WebAssembly refuses to stream from a host that sends any other.
  return new Blob(chunks, { type: path.endsWith(".wasm") ? "application/wasm" : "" });
}

/** Resolves to a map from address to checked content. */
async function download() {
  const total = plan.downloads.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();

  async function fetchIntact(file) {
    const count = (bytes) => {
      received.set(file, Math.min(bytes, file.size));
      startUp.showProgress([...received.values()].reduce((sum, each) => sum + each) / total);
    };
    // The second attempt goes past the HTTP cache, which may be what holds the damage.
    for (const cache of ["default", "reload"]) {
      const blob = await fetchCounting(file.path, cache, count).catch(() => giveUp("download"));
      if (await isIntact(blob, file)) return [addressOf(file.path), blob];
    }
    return giveUp("damaged");
  }

  return new Map(await Promise.all(plan.downloads.map(fetchIntact)));
}

/**
 * Pyodide and PyScript take addresses, not bytes, and ask for them late. So the browser's own
 * functions answer with work already under way, until the function that this returns is called.
 */
function lend(responseFor) {
  const [engine, ...archives] = plan.downloads.map(({ path }) => addressOf(path));
  const compiled = WebAssembly.compileStreaming(responseFor(engine)).catch(engineFailed);
  const responses = new Map(archives.map((address) => [address, responseFor(address).catch(() => giveUp("download"))]));
  responses.set(engine, Promise.resolve(new Response()));

  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = (request, options) => responses.get(`${request}`) ?? fetch(request, options);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(engineFailed) };
  };
  return () => {
    responses.clear();
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}

// Pyodide would only log a warning.
function engineFailed(error) {
  console.error(error);
  if (error instanceof TypeError) return giveUp("download");
  return giveUp(error instanceof WebAssembly.CompileError ? "oldBrowser" : "memory");
}

export function beginDownloads() {
  if (workers()?.controller?.scriptURL === WORKER) {
    // The worker has checked its copies, and the browser keeps compiled code for its responses.
    startUp.showProgress(1);
    return { takeBack: lend((address) => fetch(address)) };
  }
  const checked = download();
  return { checked, takeBack: lend(async (address) => new Response((await checked).get(address))) };
}
