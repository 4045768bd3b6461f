// The service worker. It serves one whole version of the site, and takes another only when it has
// every file of that one, each with the right checksum.

const GAME_FOLDER = "{{game}}";
const CHECKSUMS = new Map("{{checksums}}".split(" ").map((entry) => entry.split(":")));
const PAGE = "index.html";
const HOME = self.registration.scope;
// Other sites on this host have caches too.
const PREFIX = `ricochet ${HOME} `;
const CACHE = PREFIX + GAME_FOLDER;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const file = address.startsWith(HOME) && (address.slice(HOME.length) || PAGE);
  // boot.js asks afresh for a file that it has found damaged.
  if (CHECKSUMS.has(file) && (file === PAGE || request.cache !== "reload")) {
    const kept = caches.match(HOME + file, { cacheName: CACHE }).catch(() => null);
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  }
});

// If any file is missing or wrong, as while the site is being uploaded, the old version stays.
async function install() {
  const files = await Promise.all([...CHECKSUMS.keys()].map(wholeFile));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await self.skipWaiting();
}

// An older version may have the file, and so may the browser's cache, though perhaps only half.
async function wholeFile(file) {
  const sources = [
    () => caches.match(file),
    () => fetch(file),
    () => fetch(file, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const bytes = await response?.arrayBuffer();
    if (bytes && (await checksumOf(bytes)) === CHECKSUMS.get(file)) {
      // It is copied, since the host may have redirected, and a redirect cannot stand in for a page.
      return [file, new Response(bytes, { headers: response.headers })];
    }
  }
  throw new Error(`${file} is missing, or does not match its checksum`);
}

async function checksumOf(bytes) {
  const digest = await crypto.subtle.digest("SHA-256", bytes);
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

async function forgetOtherVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await self.clients.claim();
}
