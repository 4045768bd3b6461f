// The browser's storage, as runtime/storage.py asks for it. It is localStorage, since only that
// can still be written while a tab closes.

const PREFIX = "ricochet/";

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
      // Some browsers refuse only when something is written.
      if (ours.length === 0) {
        localStorage.setItem(PREFIX, "");
        localStorage.removeItem(PREFIX);
      }
      const entries = ours.map(([key, text]) => [key.slice(PREFIX.length), text]);
      return JSON.stringify(Object.fromEntries(entries));
    } catch {
      return "null";
    }
  },
  write: (name, text) => attempt(() => localStorage.setItem(PREFIX + name, text)),
  remove: (name) => attempt(() => localStorage.removeItem(PREFIX + name)),
};
