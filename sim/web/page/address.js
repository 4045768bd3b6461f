// The bar by the screen and the address, which both name what is being played, and the links that
// change them. A mode is what runtime/bar.py says of that.

import { byId } from "./elements.js";
import { explaining, notify, showProblem } from "./notices.js";
import { mayLeave } from "./questions.js";
import { addressOf } from "./rows.js";

export class Address {
  #ask;
  #link = null;

  constructor(ask) {
    this.#ask = ask;
    byId("today").onclick = () => this.#follow(ask("todays_link"));
    byId("leave-mode").onclick = () => this.#follow("");
    byId("play-own").onclick = () => this.#follow(ask("own_try"));
    byId("watch-again").onclick = () => this.restarted(ask("restart"));
    byId("keep-level").onclick = () =>
      explaining("The level was not kept", () => notify(ask("keep_linked_level")));
    addEventListener("hashchange", async () => {
      if (!byId("taken").hidden) location.reload();
      else if (await mayLeave(ask)) await this.open();
      else this.#setAddress();
    });
  }

  // Starts the game as the address says. A bad link leaves it as it was, or else at the title.
  async open() {
    await explaining("This link cannot be opened", () => {
      this.#link = this.#started(this.#ask("open", location.hash.slice(1)));
    });
    this.#link ??= this.#started(this.#ask("open", ""));
    this.#setAddress();
  }

  // For when the page has started the game afresh. Back then leads to what was there before.
  restarted = (mode) => {
    if (mode.link !== this.#link) history.pushState(null, "", addressOf(mode.link));
    this.#link = this.#started(mode);
  };

  // For each frame, since the game goes on to other things by itself.
  show = ({ text, link, canKeep }) => {
    if (byId("mode-text").textContent !== text) byId("mode-text").textContent = text;
    if (byId("mode").hidden !== !text) byId("mode").hidden = !text;
    if (byId("keep-level").hidden === canKeep) byId("keep-level").hidden = !canKeep;
    if (link !== this.#link) {
      this.#link = link;
      this.#setAddress();
    }
  };

  async #follow(link) {
    if (await mayLeave(this.#ask)) this.restarted(this.#ask("open", link));
  }

  #started({ link, warning }) {
    for (const dialog of document.querySelectorAll("#share, #files")) dialog.close();
    if (warning) showProblem("A replay from another version", [warning]);
    return link;
  }

  #setAddress() {
    history.replaceState(null, "", addressOf(this.#link));
  }
}
