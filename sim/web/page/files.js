// The Files dialog, and files that are dropped on the page.

import { byId } from "./elements.js";
import { explaining, notify, showProblem } from "./notices.js";
import { mayLeave } from "./questions.js";
import { button, cautiousButton, copyButton, downloadButton, row } from "./rows.js";
import { Saves } from "./saves.js";
import { download, listenToDrops, listenToPicker, readAll } from "./transfer.js";

const counted = (count) => (count === 1 ? "1 level" : `${count} levels`);

function placeOf(name, title, isFile) {
  if (!isFile) return "In the editor";
  return name === title ? "" : name;
}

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
    byId("download-levels").onclick = () => download(python.ask("levels_zip", ""));
  }

  open() {
    const { packs, levels } = this.#python.ask("listing");
    const rows = [...packs.map(this.#packRow), ...levels.map(this.#levelRow)];
    byId("levels").replaceChildren(...rows);
    byId("download-levels").hidden = rows.length === 0;
    this.#saves.show();
    if (!byId("files").open) byId("files").showModal();
  }

  #packRow = ({ name, count }) =>
    row(name, `A pack of ${counted(count)}`, [
      this.#playButton(name),
      button("Download", () => download(this.#python.ask("levels_zip", name))),
      this.#removeButton(name),
    ]);

  #levelRow = ({ name, title, note, link, file, isFile }) =>
    row(title, link ? placeOf(name, title, isFile) : note, [
      link && isFile && this.#playButton(name),
      link && copyButton("Link", link),
      downloadButton(file),
      isFile && this.#removeButton(name),
    ]);

  #playButton(name) {
    const { ask } = this.#python;
    const play = async () => (await mayLeave(ask)) && this.#restarted(ask("play", name));
    return button("Play", () => explaining("That cannot be played", play));
  }

  #removeButton(name) {
    return cautiousButton("Remove", "Remove for good?", async () => {
      if (!(await mayLeave(this.#python.ask))) return;
      this.#restarted(this.#python.ask("remove", name));
      this.open();
    });
  }

  #read(items) {
    const { max_dropped_files, max_dropped_bytes } = this.#python.page;
    return readAll(items, max_dropped_files, max_dropped_bytes);
  }

  #add = (items) =>
    explaining("Nothing was added", async () => {
      const dropped = await this.#read(items);
      if (!(await mayLeave(this.#python.ask))) return;
      const { added, mode, problems } = this.#python.ask("drop", dropped);
      if (mode) this.#restarted(mode);
      if (problems.length) {
        showProblem(
          added ? `Added ${counted(added)}, but not these` : "Nothing was added",
          problems,
        );
      } else if (added) {
        notify(`Added ${counted(added)} to Levels and editor.`);
      }
    });
}
