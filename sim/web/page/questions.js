// Asks before the page ends what the visitor is playing.

import { byId } from "./elements.js";

// Call it before anything that starts the game afresh. It resolves to whether that may go ahead.
export async function mayLeave(ask) {
  const stake = ask("at_stake");
  return !stake || isConfirmed(stake.title, stake.text, "Leave");
}

// Esc, Enter and a click beside the dialog all leave things as they are.
export function isConfirmed(title, text, yes) {
  const dialog = byId("question");
  if (dialog.open) return Promise.resolve(false);
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("question-yes").textContent = yes;
  byId("question-yes").onclick = () => dialog.close("yes");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
