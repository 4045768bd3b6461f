// The service worker. It holds one whole version of the site, for when the host cannot be reached.

const GAME_FOLDER = "{{game}}";
const FILES = "{{files}}".split(" ");
const HOME = self.registration.scope;
// Other sites on this host have caches too.
const PREFIX = `ricochet ${HOME} `;
const CACHE = PREFIX + GAME_FOLDER;
const PATIENCE_MS = 4000;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(newestPage());
  } else if (FILES.some((file) => HOME + file === address)) {
    event.respondWith(caches.match(address).then((kept) => kept ?? fetch(event.request)));
  }
});

// If any file is missing, as while the site is being uploaded, the old version stays.
async function install() {
  const page = await download("index.html", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(GAME_FOLDER)) {
    throw new Error("index.html is of another version");
  }
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (file) =>
      cache.put(file, (await caches.match(file)) ?? (await download(file))),
    ),
  );
  // A copy, since the host may have redirected, and a redirect cannot stand in for a page.
  await cache.put(HOME, new Response(await page.blob(), { headers: page.headers }));
  await self.skipWaiting();
}

async function download(file, options) {
  const response = await fetch(file, options);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

async function forgetOtherVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The host is asked first, so that a new version is played at the very next visit.
async function newestPage() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const page = await download("index.html", { cache: "no-cache", signal });
    return new Response(await page.blob(), { headers: page.headers });
  } catch {
    return (await caches.match(HOME, { cacheName: CACHE })) ?? Response.error();
  }
}
