// The module that PyScript loads as its interpreter: Pyodide, pointed at this site's files.
import { addressOf, plan } from "./plan.js";

const folder = addressOf(plan.pyodide);
const [pyodide, engine] = await Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);

export const version = pyodide.version;

export function loadPyodide(options) {
  return pyodide.loadPyodide({
    ...options,
    createPyodideModule: engine.default, // Pyodide would look for it under .mjs
    indexURL: folder,
    stdLibURL: addressOf(plan.stdlib),
    lockFileContents: plan.lockFile,
  });
}
