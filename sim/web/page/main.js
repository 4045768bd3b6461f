// Starts the page, and joins its buttons and links to the game.

import { Address } from "./address.js";
import { byId, isDialogOpen } from "./elements.js";
import { Files } from "./files.js";
import { holdStill } from "./input.js";
import { watchLayout } from "./layout.js";
import { Loop } from "./loop.js";
import { showProblem } from "./notices.js";
import { loadPython } from "./python.js";
import { openShare } from "./share.js";
import { showSaveTaken, takeSave, whenSeen } from "./tabs.js";

watchLayout();
holdStill();
listenToDialogs();

// boot.js calls this, with what it has fetched.
export async function start(site) {
  offerZip(site);
  await whenSeen();
  let giveUpSave = showSaveTaken;
  const saveIsFree = takeSave(() => giveUpSave());
  const python = await loadPython(site, saveIsFree);
  if (!byId("taken").hidden) return;
  const { ask } = python;
  const address = new Address(ask);
  const loop = new Loop(python, address.show);
  giveUpSave = () => loop.giveUpSave();

  const files = new Files(python, address.restarted);
  byId("open-share").onclick = () => openShare(ask);
  byId("open-files").onclick = () => files.open();

  await address.open();
  loop.run();
  performance.mark("title");
  for (const button of document.querySelectorAll("[data-needs-game]")) button.disabled = false;
  return { python, loop };
}

// A plain link would pass the service worker by, and so fail offline.
function offerZip({ fetchFile, save }) {
  byId("download-zip").onclick = (event) => {
    event.preventDefault();
    fetchFile("ricochet.zip").then(
      (zip) => save(zip, "ricochet.zip"),
      (error) => showProblem("Nothing was downloaded", [error.message]),
    );
  };
}

function listenToDialogs() {
  byId("open-about").onclick = () => byId("about").showModal();
  // Or Enter and Space, which are the game's, would go on working the button that was used.
  const dropFocus = () => isDialogOpen() || document.activeElement.blur();
  addEventListener("click", dropFocus);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", dropFocus);
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog || target.closest("[data-close]")) dialog.close();
    });
  }
}
