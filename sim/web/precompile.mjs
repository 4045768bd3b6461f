// Runs precompile.py under Pyodide. Arguments: Pyodide's folder, and the folder to work in.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, workFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
// With a fixed seed for hashes, the same source gives the same bytes.
// Without the columns of its lines, bytecode is much smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync(join(workFolder, "sources.zip")));
try {
  pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
} catch (error) {
  // Left to itself, Node.js would also print the line of Pyodide that threw, which is all of it.
  console.error(error.message);
  process.exit(1);
}
for (const name of ["game.zip", "python_stdlib.zip"]) {
  writeFileSync(join(workFolder, name), pyodide.FS.readFile(`/${name}`));
}
