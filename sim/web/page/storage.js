// The browser's storage, as runtime/storage.py asks for it. It is localStorage, since only that
// can still be written while a tab closes.

const PREFIX = "ricochet/";

let hasAskedToKeep = false;

function attempt(change) {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

export const shelf = {
  read() {
    try {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      const entries = ours.map(([key, text]) => [key.slice(PREFIX.length), text]);
      return JSON.stringify(Object.fromEntries(entries));
    } catch {
      return "null";
    }
  },
  write(name, text) {
    askToKeep();
    return attempt(() => localStorage.setItem(PREFIX + name, text));
  },
  remove: (name) => attempt(() => localStorage.removeItem(PREFIX + name)),
};

export const isRefused = () => shelf.read() === "null";

// A browser may clear what it has not been asked to keep. Some put the question to the visitor, so
// it waits until there is something to keep.
function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}
