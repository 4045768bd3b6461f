// One tab has the save at a time. A new one asks for it, and the old one saves before it lets go.

import { byId } from "./elements.js";
import { isRefused } from "./storage.js";
import { download } from "./transfer.js";

const NAME = "ricochet save";
// A tab that is asleep cannot answer, but it saved as it was hidden, and will write no more.
const PATIENCE_MS = 4000;

let letGo = () => {};

// A tab that opens in the background must not stop the one that is being played.
export function whenSeen() {
  return new Promise((resolve) => {
    if (!document.hidden) resolve();
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}

// Resolves when any other tab has saved. `giveUp` is called when a later tab asks in its turn.
export function takeSave(giveUp) {
  // Tabs that can store nothing have no save in common.
  if (isRefused()) return;
  try {
    // The fraction settles which of two tabs is the later, if they start together.
    const askedAt = Date.now() + Math.random();
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = ({ data }) => data > askedAt && giveUp();
    channel.postMessage(askedAt);
  } catch {
    // The old tab then stops when it finds that this one has saved.
  }
  return new Promise((resolve) => {
    const isLetGo = new Promise((release) => {
      letGo = release;
    });
    const hold = () => {
      resolve();
      return isLetGo;
    };
    // There are no locks without HTTPS. The other tab then saves while Python starts here.
    if (!navigator.locks) resolve();
    navigator.locks?.request(NAME, hold).catch(resolve);
    setTimeout(resolve, PATIENCE_MS);
  });
}

// Call it once this tab has stopped its game. `unstored` is its save, if that did not fit.
export function showSaveTaken(unstored) {
  letGo();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const button of document.querySelectorAll("[data-needs-game]")) button.disabled = true;
  for (const id of ["mode", "loading"]) byId(id).hidden = true;
  byId("taken").hidden = false;
  byId("take-back").onclick = () => location.reload();
  byId("download-unstored").hidden = !unstored;
  byId("download-unstored").onclick = () => download(unstored);
}
