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

// `site` is what boot.js has fetched. The storage is read once `saveIsFree` has resolved.
export async function loadPython(site, saveIsFree) {
  const pyodide = await loadPyodideFrom(site);
  const game = await site.blobs["game.zip"].arrayBuffer();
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

// Pyodide fetches its files for itself, and keeps quiet if the browser refuses its WebAssembly. So
// two of the browser's functions are stood in for while it starts.
async function loadPyodideFrom({ blobs, importModule }) {
  const { loadPyodide } = await importModule("pyodide.mjs");
  const { default: createPyodideModule } = await importModule("pyodide.asm.mjs");
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (address) => new Response(blobs[String(address).split("/").at(-1)]);
      WebAssembly.instantiateStreaming = (...values) => {
        const instance = instantiateStreaming(...values);
        instance.catch(reject);
        return instance;
      };
      const indexURL = new URL(".", document.baseURI).href;
      const env = { RICOCHET_DATA: "/data" };
      loadPyodide({ indexURL, createPyodideModule, env }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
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
