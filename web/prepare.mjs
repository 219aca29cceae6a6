// Runs prepare.py under Pyodide: node prepare.mjs FOLDER ENVIRONMENT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder, environment] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: JSON.parse(environment) });
pyodide.mountNodeFS("/stage", folder);
try {
  pyodide.runPython(readFileSync(new URL("prepare.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
