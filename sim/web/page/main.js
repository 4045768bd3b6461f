// Starts the page, and joins its buttons and links to the game.

import { byId, isDialogOpen } from "./elements.js";
import { Files } from "./files.js";
import { holdStill } from "./input.js";
import { watchLayout } from "./layout.js";
import { Loop } from "./loop.js";
import { explaining, notify, showProblem } from "./notices.js";
import { loadPython } from "./python.js";
import { mayLeave } from "./questions.js";
import { addressOf } from "./rows.js";
import { openShare } from "./share.js";
import { showSaveTaken, takeSave, whenSeen } from "./tabs.js";

const OWN_MENUS = ["mainmenu", "arcademenu"];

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
  const loop = new Loop(python, forgetLinkInMenus);
  giveUpSave = () => loop.giveUpSave();

  function showMode({ kind, text, warning }) {
    for (const dialog of document.querySelectorAll("#share, #files")) dialog.close();
    byId("mode").hidden = kind === "own";
    byId("mode").dataset.kind = kind;
    byId("mode-text").textContent = text;
    byId("keep-level").hidden = kind !== "level";
    if (warning) showProblem("A replay from another version", [warning]);
  }

  async function follow(link) {
    if (!(await mayLeave(ask))) return;
    if (location.hash.slice(1) !== link) history.pushState(null, "", addressOf(link));
    showMode(ask("open", link));
  }

  function followAddress() {
    return explaining("This link cannot be opened", () => {
      showMode(ask("open", location.hash.slice(1)));
    });
  }

  const files = new Files(python, (mode) => {
    if (location.hash) history.pushState(null, "", addressOf(""));
    showMode(mode);
  });
  byId("today").onclick = () => follow(ask("todays_link"));
  byId("open-share").onclick = () => openShare(ask);
  byId("open-files").onclick = () => files.open();
  byId("leave-mode").onclick = () => follow("");
  byId("play-own").onclick = () => follow(ask("own_try"));
  byId("watch-again").onclick = () => showMode(ask("restart"));
  byId("keep-level").onclick = () =>
    explaining("The level was not kept", () => {
      ask("keep_linked_level");
      byId("keep-level").hidden = true;
      notify("It is now under Files, with your own levels.");
    });
  addEventListener("hashchange", async ({ oldURL }) => {
    if (!byId("taken").hidden) location.reload();
    else if (await mayLeave(ask)) followAddress();
    else history.replaceState(null, "", oldURL);
  });

  await followAddress();
  // A bad link starts nothing.
  if (!python.page.game.is_on) ask("open", "");
  loop.run();
  performance.mark("title");
  for (const button of document.querySelectorAll("[data-needs-game]")) button.disabled = false;
  return { python, loop };
}

// Whoever has gone on from a link to the game's own menus should not come back to it at a reload.
function forgetLinkInMenus(screen) {
  if (OWN_MENUS.includes(screen) && ["level", "arcade"].includes(byId("mode").dataset.kind)) {
    byId("mode").hidden = true;
    history.replaceState(null, "", addressOf(""));
  }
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
