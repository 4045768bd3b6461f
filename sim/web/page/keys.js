// Shows whose keys are whose, and has the dialog that changes them.

import { byId } from "./elements.js";
import { explaining } from "./notices.js";

const usualLegend = [...byId("legend").children];
const HINT = "Choose a key to change it.";

function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function entryElement([caps, words, colour]) {
  if (!colour) return make("span", ...caps.map((cap) => make("kbd", cap)), ` ${words}`);
  const chip = make("b", words);
  chip.className = "player";
  chip.style.background = colour;
  return chip;
}

export class Keys {
  #ask;
  #seats;
  // This is the button that waits for its new key.
  #waiting = null;

  constructor(ask) {
    this.#ask = ask;
    for (const button of document.querySelectorAll(".open-keys")) {
      button.onclick = () => this.#open();
    }
    byId("reset-keys").onclick = () => this.#change("reset_keys");
    byId("keys").addEventListener("keydown", (event) => this.#keyDown(event));
    // Or Space, once given to a button, would go on to work that button as it comes up.
    byId("keys").addEventListener("keyup", (event) => {
      if (event.target.dataset.code === event.code) event.preventDefault();
      delete event.target.dataset.code;
    });
    this.#nameKeys();
  }

  // `seats` changes whenever the legend must.
  follow(seats) {
    if (seats !== this.#seats) this.#show();
    this.#seats = seats;
  }

  // The keys go by position, so name them as this keyboard does, where the browser can tell.
  async #nameKeys() {
    const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => null);
    if (!layout) return;
    for (const cap of document.querySelectorAll("kbd[data-code]")) {
      cap.textContent = layout.get(cap.dataset.code)?.toUpperCase() ?? cap.textContent;
    }
    this.#ask("name_keys", Object.fromEntries(layout));
    this.#show();
  }

  #show() {
    const { legends, isShared, players, rows } = this.#ask("keys");
    const groups = legends.map((legend) => make("div", ...legend.map(entryElement)));
    byId("legend").replaceChildren(...(groups.length ? groups : usualLegend));
    document.body.classList.toggle("shared", isShared);

    const table = byId("key-table");
    if (!table.rows.length) {
      const heads = players.map((player) => make("th", entryElement(player)));
      table.append(make("tr", make("td"), ...heads), ...rows.map((row) => this.#row(row)));
    }
    const caps = rows.flatMap((row) => row.caps);
    table.querySelectorAll("button").forEach((button, index) => {
      button.textContent = caps[index];
    });
    this.#wait(null, HINT);
  }

  #row({ button: name, action, caps }) {
    const cells = caps.map((_, side) => {
      const button = make("button");
      Object.assign(button.dataset, { side, name });
      button.onclick = () => {
        // Safari does not focus a button that is clicked.
        button.focus();
        this.#wait(button, `Press the new key for “${action}”, or Esc to keep this one.`);
      };
      return make("td", button);
    });
    return make("tr", make("th", action), ...cells);
  }

  #open() {
    byId("about").close();
    this.#wait(null, HINT);
    byId("keys").showModal();
  }

  #wait(button, hint) {
    this.#waiting?.classList.remove("gold");
    this.#waiting = button;
    button?.classList.add("gold");
    byId("keys-hint").textContent = hint;
  }

  #keyDown(event) {
    const button = this.#waiting;
    if (!button || event.repeat) return;
    event.preventDefault();
    button.dataset.code = event.code;
    if (event.code === "Escape") this.#wait(null, HINT);
    else this.#change("change_key", Number(button.dataset.side), button.dataset.name, event.code);
  }

  #change(request, ...details) {
    return explaining("The keys were not kept", () => {
      if (this.#ask(request, ...details)) this.#show();
      else this.#wait(this.#waiting, "That key has another use. Press a different one.");
    });
  }
}
