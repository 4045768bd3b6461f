// What the page tells the visitor. Text from a link or a file is only ever set as text.

import { byId } from "./elements.js";
import { Refusal } from "./python.js";

const NOTICE_MS = 6000;
const TROUBLE_MS = 10_000;
const MAX_LINES = 8;

let troubleTimer;

function paragraph(text) {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}

// A line that goes away by itself.
export function notify(text) {
  const notice = byId("notices").appendChild(paragraph(text));
  setTimeout(() => notice.remove(), NOTICE_MS);
}

// It is told once, since it would lie over the game. Files goes on showing it.
export function showStorageTrouble(text) {
  const notice = byId("no-storage");
  if (notice.textContent === text) return;
  notice.textContent = text;
  notice.hidden = !text;
  byId("open-files").classList.toggle("troubled", text !== "");
  const hide = () => {
    notice.hidden = true;
  };
  notice.onclick = hide;
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(hide, TROUBLE_MS);
}

// A dialog that waits to be read.
export function showProblem(title, lines) {
  const more = lines.length > MAX_LINES ? [`And ${lines.length - MAX_LINES} more.`] : [];
  byId("problem-title").textContent = title;
  byId("problem-lines").replaceChildren(...[...lines.slice(0, MAX_LINES), ...more].map(paragraph));
  if (!byId("problem").open) byId("problem").showModal();
}

// For a fault of the page's own. The last line of a Python traceback names its cause.
export function showFailure(title, advice, error) {
  console.error(error);
  showProblem(title, [advice, String(error.message).trim().split("\n").at(-1)]);
}

// Runs `action`, and shows under this title why Python turned it down, if it did.
export async function explaining(title, action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(title, [error.message]);
  }
}
