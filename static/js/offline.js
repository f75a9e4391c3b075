// Registers the service worker, and marks the page `data-offline` and `data-update`.
import { WORKER, workers } from "./downloads.js";

const root = document.documentElement;
const HANDOVER_CACHE = `golf-solitaire ${new URL(".", location)} handover`;
const READY_MILLISECONDS = 6000;

// The HTTP cache may not keep files this large, and the worker would download them again.
async function handOver(downloads) {
  const cache = await caches.open(HANDOVER_CACHE);
  await Promise.all([...downloads].map(([url, blob]) => cache.put(url, new Response(blob))));
}

function sayReady() {
  const note = document.getElementById("offline");
  note.hidden = false;
  setTimeout(() => (note.hidden = true), READY_MILLISECONDS);
}

function follow(registration, isFirstInstall) {
  let running = null;
  let updateRequested = false;

  function refresh() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) {
      worker?.addEventListener("statechange", refresh);
    }
    if (!running && active) {
      running = active;
      running.postMessage("complete");
    }
    // The release also changes under this tab when another tab accepts the update.
    const replaced = active !== running;
    root.toggleAttribute("data-update", Boolean(running && (waiting || replaced)));
    if (updateRequested && replaced && active?.state === "activated") location.reload();
  }

  workers().onmessage = ({ data }) => {
    const isComplete = data === "completed";
    if (isComplete && isFirstInstall && !root.hasAttribute("data-offline")) sayReady();
    root.toggleAttribute("data-offline", isComplete);
  };
  registration.addEventListener("updatefound", refresh);
  refresh();

  document.getElementById("update").addEventListener("click", () => {
    updateRequested = root.hasAttribute("data-update");
    registration.waiting?.postMessage("activate");
    refresh();
  });

  function checkForUpdate() {
    if (document.hidden) return;
    if (!root.hasAttribute("data-offline")) running?.postMessage("complete");
    // A first installation that fails leaves no registration to update.
    const pending = registration.active ?? registration.waiting ?? registration.installing;
    (pending ? registration.update() : keepOffline()).catch(() => {});
    if (!pending) stopChecking.abort();
  }
  const stopChecking = new AbortController();
  document.addEventListener("visibilitychange", checkForUpdate, { signal: stopChecking.signal });
  addEventListener("online", checkForUpdate, { signal: stopChecking.signal });
}

/** `downloads` maps addresses to the content that this page has already fetched, if any. */
export async function keepOffline(downloads) {
  if (!workers()) return;
  try {
    const existing = await workers().getRegistration();
    if (existing?.active?.scriptURL === WORKER) return follow(existing, false);
    if (downloads) await handOver(downloads);
    follow(await workers().register(WORKER, { updateViaCache: "none" }), true);
  } catch (error) {
    console.info("Offline play is not available:", error);
  }
}
