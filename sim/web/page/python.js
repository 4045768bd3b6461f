// Loads Pyodide and the game, and carries requests to runtime/page.py.

import { shelf } from "./storage.js";

const START = `
import sys
sys.path.append("/game.zip")
from sim.web.runtime.page import Page
Page
`;

// A request that Python has turned down. Its message is for the visitor.
export class Refusal extends Error {}

// `progress` is given the share of the bytes that have come. The storage is read once
// `saveIsFree` has resolved.
export async function loadPython(progress, saveIsFree) {
  const { python, bytes } = document.body.dataset;
  const indexURL = new URL(python, document.baseURI).href;
  const downloads = watchDownloads((count) => progress(Math.min(1, count / bytes)));
  const zip = fetch(new URL("game.zip", import.meta.url)).then((file) => file.arrayBuffer());
  const starting = import(`${indexURL}pyodide.mjs`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL, env: { RICOCHET_DATA: "/data" } }),
  );
  const [pyodide, game] = await Promise.race([Promise.all([starting, zip]), downloads.failure]);
  downloads.stop();
  performance.mark("python");
  pyodide.FS.writeFile("/game.zip", new Uint8Array(game));
  await saveIsFree;
  const page = pyodide.runPython(START)("/game.zip", shelf);
  return {
    page,
    ask(request, ...values) {
      const { answer, error } = JSON.parse(page.ask(request, JSON.stringify(values)));
      if (error) throw new Refusal(error);
      return answer;
    },
  };
}

// Pyodide reports neither how its downloads are going nor that one has failed, so this listens in.
function watchDownloads(received) {
  const plainFetch = window.fetch;
  let count = 0;
  let fail;
  const failure = new Promise((_, reject) => {
    fail = reject;
  });

  async function follow(response) {
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      count += part.value.length;
      received(count);
    }
  }

  window.fetch = (...values) => {
    const response = plainFetch(...values);
    response.then(follow).catch(fail);
    return response;
  };
  return {
    failure,
    stop() {
      window.fetch = plainFetch;
    },
  };
}

// Gives `use` the contents of a Python buffer, without copying them, and then lets go of it.
export function withBuffer(proxy, type, use) {
  const buffer = proxy.getBuffer(type);
  try {
    use(buffer.data);
  } finally {
    buffer.release();
    proxy.destroy();
  }
}
