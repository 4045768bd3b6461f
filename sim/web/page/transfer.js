// Files on their way into and out of the page. Python takes and gives them in base64.

import { byId } from "./elements.js";
import { Refusal } from "./python.js";

const REVOKE_AFTER_MS = 60_000;
const BYTES_PER_MB = 1 << 20;

export function download({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

// Reads files, and the folders of a drop, into an object by path. It stops as soon as they are too
// many or too large.
export async function readAll(items, maxFiles, maxBytes) {
  const files = Object.create(null);
  let count = 0;
  let bytes = 0;

  async function read(item, folder) {
    if (item.name.startsWith(".") && folder) return;
    if (++count > maxFiles) throw new Refusal(`That is too much: over ${maxFiles} files.`);
    if (item.isDirectory) {
      for await (const entry of entriesOf(item)) await read(entry, `${folder}${item.name}/`);
      return;
    }
    const file = item.isFile ? await new Promise((...ends) => item.file(...ends)) : item;
    bytes += file.size;
    if (bytes > maxBytes)
      throw new Refusal(`That is too large: over ${maxBytes / BYTES_PER_MB} MB.`);
    files[folder + file.name] = await base64Of(file);
  }

  for (const item of items) {
    await read(item, "").catch((error) => {
      throw error instanceof Refusal ? error : new Refusal(`${item.name} could not be read.`);
    });
  }
  return files;
}

async function* entriesOf(folder) {
  const reader = folder.createReader();
  const next = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let batch = await next(); batch.length; batch = await next()) yield* batch;
}

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

// `take` is given the files and folders of each drop.
export function listenToDrops(take) {
  const zone = byId("drop-zone");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    zone.hidden = false;
  });
  addEventListener("dragleave", () => {
    zone.hidden = true;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    zone.hidden = true;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    if (items.length) take(items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile()));
  });
}

// The button opens the browser's own picker, and `take` is given what was picked.
export function listenToPicker(button, picker, take) {
  button.onclick = () => picker.click();
  picker.onchange = async () => {
    if (picker.files.length) await take([...picker.files]);
    picker.value = "";
  };
}
