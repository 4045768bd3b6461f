// The saves in the Files dialog.

import { byId } from "./elements.js";
import { explaining, notify } from "./notices.js";
import { isConfirmed, mayLeave } from "./questions.js";
import { button, downloadButton, row } from "./rows.js";
import { listenToPicker, readAll } from "./transfer.js";

const DATE_STYLE = { dateStyle: "medium", timeStyle: "short" };

export class Saves {
  #python;
  #restarted;

  // `restarted` is given the game's mode whenever a save has made it start afresh.
  constructor(python, restarted) {
    this.#python = python;
    this.#restarted = restarted;
    listenToPicker(byId("load-save"), byId("save-picker"), this.#loadFile);
  }

  show() {
    const { current, earlier, trouble } = this.#python.ask("list_saves");
    const summary = current?.summary ?? "Nothing saved yet";
    const inUse = row("In use", summary, [downloadButton(current?.file)]);
    byId("saves").replaceChildren(inUse, ...earlier.map((save) => this.#earlierRow(save, summary)));
    byId("storage-trouble").textContent = trouble;
  }

  #earlierRow({ name, date, summary, canLoad, hasOtherRuns, file }, currentSummary) {
    const when = date ? `set aside ${new Date(date).toLocaleString([], DATE_STYLE)}` : "undated";
    const load = async () => {
      const text = `It takes the place of the save in use (${currentSummary}), which is kept here.`;
      if (await isConfirmed("Load this save?", text, "Load")) await this.#load(name, file.base64);
    };
    const remove = async () => {
      if (!(await isConfirmed("Remove this save for good?", summary, "Remove"))) return;
      this.#python.ask("remove_save", name);
      this.show();
    };
    return row(`Earlier save, ${when}`, summary, [
      hasOtherRuns && button("Take its run", () => this.#takeRuns(name)),
      canLoad && button("Load", load),
      downloadButton(file),
      button("Remove", remove),
    ]);
  }

  #takeRuns = (name) =>
    explaining("No run was added", async () => {
      const { ask } = this.#python;
      if (!(await mayLeave(ask))) return;
      this.#restarted(ask("take_runs", name));
      notify("You can go on with it under Arcade. All else is as it was.");
    });

  #loadFile = (items) =>
    explaining("No save was loaded", async () => {
      const files = await readAll(items, 1, this.#python.page.max_dropped_bytes);
      const [[name, base64]] = Object.entries(files);
      await this.#load(name, base64);
    });

  async #load(name, base64) {
    const { ask } = this.#python;
    if (!(await mayLeave(ask))) return;
    const { mode, hadOther } = ask("load_save", name, base64);
    this.#restarted(mode);
    notify(`The save is loaded.${hadOther ? " Files has the one from before." : ""}`);
  }
}
