// Keeps one whole release in one cache, and answers from it.

// The build fills this in: the release's name, and each file's media type and its hash or stamp.
const RELEASE = { name: "", files: {} };

const CARRIAGE_RETURN = 13;
const SCOPE = self.registration.scope;
// Caches belong to the whole origin, which other sites and other copies of this one may share.
const OWN_PREFIX = `golf-solitaire ${SCOPE} `;
const CACHE = OWN_PREFIX + RELEASE.name;

// The page is kept under the folder's address, which is the one that a browser usually has cached.
const addressOf = (path) => (path === "index.html" ? SCOPE : SCOPE + path);
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OWN_PREFIX));

async function integrityOf(content) {
  const digest = await crypto.subtle.digest("SHA-256", content);
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

// Hosts rewrite pages, so a page is known by the stamp at its end. Git may rewrite line endings.
async function isRight(response, { stamp, integrity, isText }) {
  if (!response?.ok) return false;
  if (stamp) return (await response.clone().text()).includes(stamp);
  const bytes = new Uint8Array(await response.clone().arrayBuffer());
  return (await integrityOf(isText ? bytes.filter((byte) => byte !== CARRIAGE_RETURN) : bytes)) === integrity;
}

/** The first copy that is this release's: from an earlier one, the HTTP cache or the network. */
async function rightCopy(path, file) {
  const sources = [
    ...(await ownCaches()).map((cacheName) => () => caches.match(addressOf(path), { cacheName })),
    () => fetch(addressOf(path), { cache: "force-cache" }),
    () => fetch(SCOPE + path, { cache: "reload" }), // by its own name, since not every host serves a folder
  ];
  for (const source of sources) {
    const copy = await source().catch(() => null);
    if (await isRight(copy, file)) return copy;
  }
  throw new Error(`${path} is missing, or is not this release's`);
}

/** Stores whatever the release lacks. Rejects if any file is missing or is another release's. */
async function complete() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const store = async ([path, file]) => {
    const address = addressOf(path);
    if (stored.has(address)) return;
    const copy = await rightCopy(path, file);
    // Browsers keep a script's compiled code only beside a response that came from the network.
    const retyped = () => new Response(copy.body, { headers: { "Content-Type": file.type } });
    await cache.put(address, path.endsWith(".js") ? copy : retyped());
  };
  await Promise.all(Object.entries(RELEASE.files).map(store));
}

async function dropOtherReleases() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request, path) {
  const stored = await caches.match(addressOf(path), { cacheName: CACHE }).catch(() => null);
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(complete()));

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
  // Asked on every visit, because anything else on the origin can delete the cache.
  if (event.data === "complete") {
    const reply = (outcome) => () => event.source.postMessage(outcome);
    event.waitUntil(complete().then(reply("completed"), reply("incomplete")));
  }
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length).split(/[?#]/)[0] || "index";
  // A host that rewrites links drops their ".html".
  const path = [name, `${name}.html`].find((each) => Object.hasOwn(RELEASE.files, each));
  if (path) event.respondWith(answer(event.request, path));
});
