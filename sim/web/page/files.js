// The Files dialog, and files that are dropped on the page.

import { byId } from "./elements.js";
import { explaining, notify, showProblem } from "./notices.js";
import { mayLeave } from "./questions.js";
import { addressOf, button, copyButton, downloadButton, row } from "./rows.js";
import { Saves } from "./saves.js";
import { download, listenToDrops, listenToPicker, readAll } from "./transfer.js";

export class Files {
  #python;
  #restarted;
  #saves;

  // `restarted` is given the game's mode whenever a file has made it start afresh.
  constructor(python, restarted) {
    this.#python = python;
    this.#restarted = restarted;
    listenToDrops(this.#add);
    listenToPicker(byId("add-levels"), byId("level-picker"), this.#add);
    this.#saves = new Saves(python, restarted);
    byId("download-levels").onclick = () => this.#downloadZip("");
  }

  open() {
    const entries = this.#python.ask("listing", addressOf(""));
    byId("levels").replaceChildren(...entries.map(this.#row));
    byId("download-levels").hidden = entries.every(({ removal }) => removal !== null);
    this.#saves.show();
    if (!byId("files").open) byId("files").showModal();
  }

  #row = ({ name, title, note, link, file, isPack, canPlay, removal }) => {
    const isRemoved = removal !== null;
    const buttons = isRemoved
      ? [button("Undo", () => this.#change("put_back", removal))]
      : [
          canPlay && button("Play", () => this.#restart("play", name)),
          link && copyButton("Link", link),
          isPack ? button("Download", () => this.#downloadZip(name)) : downloadButton(file),
          button("Remove", () => this.#change("remove", name)),
        ];
    const element = row(title, note, buttons);
    element.classList.toggle("removed", isRemoved);
    return element;
  };

  #downloadZip(pack) {
    download(this.#python.ask("levels_zip", pack));
  }

  async #restart(request, subject) {
    const { ask } = this.#python;
    if (await mayLeave(ask)) this.#restarted(ask(request, subject));
  }

  // The dialog stays where it was scrolled to, with Undo in the place of Remove.
  async #change(request, subject) {
    const sheet = byId("levels").parentElement;
    const { scrollTop } = sheet;
    await this.#restart(request, subject);
    this.open();
    sheet.scrollTop = scrollTop;
  }

  #add = (items) =>
    explaining("Nothing was added", async () => {
      const { ask, page } = this.#python;
      const dropped = await readAll(items, page.max_dropped_files, page.max_dropped_bytes);
      if (!(await mayLeave(ask))) return;
      const { news, mode, problems } = ask("drop", dropped);
      if (mode) this.#restarted(mode);
      if (problems.length && news) showProblem("Some of that was left out", [news, ...problems]);
      else if (problems.length) showProblem("Nothing was added", problems);
      else if (news) notify(news);
    });
}
