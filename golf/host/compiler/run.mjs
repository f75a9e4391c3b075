// Runs inside.py on Pyodide. Usage: node run.mjs NODE_MODULES JOB_FOLDER
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, job] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(packages, path)));
const { loadPyodide } = await load("pyodide/pyodide.mjs");

const trimmedLibrary = join(job, "stdlib.zip");
const pyodide = await loadPyodide({
  stdLibURL: existsSync(trimmedLibrary) ? trimmedLibrary : undefined,
  env: {
    PYTHONHASHSEED: "0", // the same sources must give the same bytes
    PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines; columns would add a quarter
  },
});

pyodide.FS.writeFile("/whole-library.zip", readFileSync(join(packages, "pyodide/python_stdlib.zip")));
const pyscript = join(packages, "@pyscript/core/src/stdlib/pyscript");
pyodide.FS.mkdir("/pyscript");
for (const name of readdirSync(pyscript)) pyodide.FS.writeFile(`/pyscript/${name}`, readFileSync(join(pyscript, name)));

try {
  const beside = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
  pyodide.runPython(beside("inside.py"));
  const request = readFileSync(join(job, "request.json"), "utf8");
  const answer = pyodide.globals.get("answer");
  const archive = answer(request, beside("sitecustomize.py"));
  writeFileSync(join(job, "answer"), archive.toJs());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
