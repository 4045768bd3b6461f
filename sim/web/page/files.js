// The Files dialog, and files that are dropped on the page.

import { byId } from "./elements.js";
import { explaining, notify, showProblem } from "./notices.js";
import { button, cautiousButton, copyButton, downloadButton, row } from "./rows.js";
import { download, listenToDrops, listenToPicker, readAll } from "./transfer.js";

const counted = (count) => (count === 1 ? "1 level" : `${count} levels`);

function placeOf(name, title, isFile) {
  if (!isFile) return "In the editor";
  return name === title ? "" : name;
}

export class Files {
  #python;
  #restarted;

  // `restarted` is given the game's mode whenever a file has made it start afresh.
  constructor(python, restarted) {
    this.#python = python;
    this.#restarted = restarted;
    listenToDrops(this.#add);
    listenToPicker(byId("add-levels"), byId("level-picker"), this.#add);
    listenToPicker(byId("load-save"), byId("save-picker"), this.#loadSaveFile);
    byId("download-levels").onclick = () => download(python.ask("levels_zip", ""));
  }

  open() {
    const { packs, levels, save, earlierSaves } = this.#python.ask("listing");
    const rows = [...packs.map(this.#packRow), ...levels.map(this.#levelRow)];
    byId("levels").replaceChildren(...rows);
    byId("download-levels").hidden = rows.length === 0;
    const current = row("In use", save.summary, [downloadButton(save.file)]);
    byId("saves").replaceChildren(current, ...earlierSaves.map(this.#earlierSaveRow));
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

  #earlierSaveRow = ({ name, summary, file }) =>
    row("Earlier save", summary, [
      button("Load", () =>
        explaining("No save was loaded", () => this.#loadSave(name, file.base64)),
      ),
      downloadButton(file),
    ]);

  #playButton(name) {
    const play = () => this.#restarted(this.#python.ask("play", name));
    return button("Play", () => explaining("That cannot be played", play));
  }

  #removeButton(name) {
    return cautiousButton("Remove", "Remove for good?", () => {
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
      const { added, mode, problems } = this.#python.ask("drop", await this.#read(items));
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

  #loadSaveFile = (items) =>
    explaining("No save was loaded", async () => {
      const [[name, base64]] = Object.entries(await this.#read(items));
      this.#loadSave(name, base64);
    });

  #loadSave(name, base64) {
    this.#restarted(this.#python.ask("load_save", name, base64));
    notify("The save is loaded. Files has the one from before.");
  }
}
