// Fetches the site's files, checks each, and starts main.js from what came. So the types that a host
// gives to files do not matter, and a file that is missing or half uploaded is named.
//
// The build also writes this into index.html, so it must need no other file, and no recent syntax.

const byId = (id) => document.getElementById(id);
// This has the path, the size and the SHA-256 of each file, by name.
const FILES = JSON.parse(document.body.dataset.files);
const NEEDED_TO_START = /\.(m?js|json|wasm)$|^(game|python_stdlib)\.zip$/;
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };
const OWN_IMPORT = /from "\.\/([\w-]+\.js)"/g;
// This is the save's entry in storage.js.
const SAVE_KEY = "ricochet/nvm.bin";
// The rest of the bar is for Python's own start.
const DOWNLOADS_SHARE = 0.85;
const UPDATE_CHECK_MS = 3000;
const UPDATE_DOWNLOAD_MS = 20000;
const TRY_LATER = "The site may be in the middle of an update, so try again in a minute.";
const TOO_OLD = "It needs WebAssembly, and Chrome 112, Firefox 112, Safari 16.4 or later.";

// A failure whose message is for the visitor.
class NoStart extends Error {}

const blobs = {};
const addresses = {};
const bytesCome = {};

// The running game, for the tests and the benchmark. This script may run twice: see index.html.
window.started = window.started || boot().catch(showNoStart);

async function boot() {
  if (location.protocol === "file:") throw new NoStart("It must be opened from a web server.");
  if (!(window.WebAssembly && window.HTMLDialogElement && CSS.supports("width: 1cqw"))) {
    throw new NoStart(`This browser cannot run it. ${TOO_OLD}`);
  }
  const names = Object.keys(FILES).filter((name) => NEEDED_TO_START.test(name));
  const fetchAll = (some) =>
    Promise.all(some.map((name) => fetchFile(name, () => showProgress(names))));
  const isScript = (name) => name.endsWith(".js");
  // The page's own scripts lay it out while the large files are still on their way.
  const ready = Promise.all([
    fetchAll(names.filter(isScript)).then(() => importModule("main.js")),
    fetchAll(names.filter((name) => !isScript(name))),
  ]);
  // An update may make a failure here beside the point, so it is awaited only afterwards.
  ready.catch(() => {});
  await takeAnyUpdate().catch(() => {});
  const [{ start }] = await ready;
  const running = await start({ blobs, importModule, fetchFile, save });
  keepForOffline().catch(() => {});
  return running;
}

async function fetchFile(name, progressed = () => {}) {
  const [path, size, checksum] = FILES[name];
  // The browser may have cached the file while it was half uploaded.
  for (const cache of ["default", "reload"]) {
    const blob = await download(name, path, cache, progressed);
    if (blob.size === size && (await matches(blob, checksum))) {
      blobs[name] = blob;
      return blob;
    }
  }
  throw new NoStart(`The file ${name} came cut short or changed. ${TRY_LATER}`);
}

async function download(name, path, cache, progressed) {
  const parts = [];
  try {
    const response = await fetch(path, { cache });
    if (!response.ok) {
      throw new NoStart(`The host answered ${response.status} for ${name}. ${TRY_LATER}`);
    }
    const reader = response.body.getReader();
    bytesCome[name] = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bytesCome[name] += part.value.length;
      progressed();
    }
  } catch (error) {
    if (error instanceof NoStart) throw error;
    throw new NoStart(`The file ${name} could not be fetched. Check your connection.`);
  }
  return new Blob(parts, { type: TYPES[name.split(".").pop()] });
}

// Without HTTPS a page has no `crypto.subtle`. It then caches nothing, and the size has to do.
async function matches(blob, checksum) {
  if (!crypto.subtle) return true;
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === checksum;
}

async function importModule(name) {
  // A host's own security policy may forbid blobs, and then its types have to be right.
  const fromHost = () => import(new URL(FILES[name][0], document.baseURI).href);
  return import(await addressOf(name)).catch((error) =>
    fromHost().catch(() => Promise.reject(error)),
  );
}

// Nothing is relative to a blob, so each import is given the address of its own.
async function addressOf(name) {
  if (!addresses[name]) {
    let text = await blobs[name].text();
    for (const [whole, other] of text.matchAll(OWN_IMPORT)) {
      text = text.replace(whole, `from "${await addressOf(other)}"`);
    }
    addresses[name] = URL.createObjectURL(new Blob([text], { type: TYPES.js }));
  }
  return addresses[name];
}

// offline.js has served this page from its cache. If the host has a whole new version, it reloads.
async function takeAnyUpdate() {
  const workers = navigator.serviceWorker;
  if (!workers.controller) return;
  const timeUp = (ms) => new Promise((resolve) => setTimeout(resolve, ms, false));
  const takenOver = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  const registration = await workers.getRegistration();
  await Promise.race([registration.update(), timeUp(UPDATE_CHECK_MS)]);
  const worker = registration.installing || registration.waiting;
  const givenUp = new Promise((resolve) => {
    if (!worker) return resolve(false);
    byId("loading-text").textContent = "Updating";
    worker.onstatechange = () => worker.state === "redundant" && resolve(false);
  });
  if (await Promise.race([takenOver, givenUp, timeUp(UPDATE_DOWNLOAD_MS)])) {
    location.reload();
    await new Promise(() => {});
  }
}

// Without it, as on a host with no HTTPS, the page still works while it is online.
async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js", { updateViaCache: "none" });
}

function save(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
}

function showProgress(names) {
  const sum = (bytesOf) => names.reduce((total, name) => total + bytesOf(name), 0);
  const share = sum((name) => bytesCome[name] || 0) / sum((name) => FILES[name][1]);
  byId("progress").value = share * DOWNLOADS_SHARE;
  byId("loading-text").textContent = share < 1 ? `Loading ${Math.floor(share * 100)}%` : "Starting";
}

function showNoStart(error) {
  console.error(error);
  // The last line of a Python traceback names its cause.
  const cause = String(error.message).trim().split("\n").pop();
  const isBrowsers = window.WebAssembly && error instanceof WebAssembly.CompileError;
  byId("no-start-cause").textContent = isBrowsers ? `${TOO_OLD} ${cause}` : cause;
  byId("loading").hidden = true;
  byId("no-start").hidden = false;
  byId("try-again").onclick = () => location.reload();
  const stored = storedSave();
  byId("rescue-save").hidden = !stored;
  byId("rescue-save").onclick = () => save(new Blob([stored]), "ricochet.sav");
}

function storedSave() {
  try {
    const text = atob(localStorage.getItem(SAVE_KEY) || "");
    return text && Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  } catch {
    return null;
  }
}
