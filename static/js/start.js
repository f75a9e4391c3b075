// Starts PyScript, which starts Pyodide and runs the game. head.js has set `startUp` and `language`.
import { Idiomorph } from "idiomorph";

import { prepareLanguage } from "./catalogue.js";
import { beginDownloads } from "./downloads.js";
import { keepOffline } from "./offline.js";
import { withoutPackageCache } from "./package-cache.js";
import { addressOf, plan } from "./plan.js";

// For golf/web.
window.Idiomorph = Idiomorph;
window.switchLanguage = (choice) => prepareLanguage(language.codeFor(choice))();

const IMPORT_THE_GAME = `
import pathlib, sitecustomize
sitecustomize.import_from(pathlib.Path("/lib/golf.bin").read_bytes())
`;

// Not DOMContentLoaded, which a script that loads late would have missed.
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve();
});

async function runPyScript(showLanguage) {
  const finished = new Promise((resolve) => addEventListener("py:all-done", resolve));
  // Unless told otherwise, PyScript loads every plugin for MicroPython too.
  const forMicroPython = document.createElement("mpy-config");
  forMicroPython.textContent = JSON.stringify({ plugins: plan.plugins });
  document.head.append(forMicroPython);
  const { hooks } = await import(addressOf(plan.pyscript));
  // PyScript would evaluate these as text, which the policy forbids. There are no workers.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
  hooks.main.onReady.add(({ interpreter }) => interpreter.runPython(IMPORT_THE_GAME));
  hooks.main.onReady.add(async () => (await showLanguage()) || language.show("en"));
  // What start-up made is never searched for garbage, so pauses stay short.
  hooks.main.codeAfterRun.add("import gc; gc.freeze(); gc.enable()");
  await finished;
}

async function start() {
  const showLanguage = prepareLanguage(language.first);
  const downloads = beginDownloads();
  await parsed;
  await withoutPackageCache(() => runPyScript(showLanguage));
  downloads.takeBack();
  if (!document.documentElement.hasAttribute("data-ready")) return startUp.fail("crash");
  startUp.finish();
  // The cards' pictures wait until now, since drawing them would hold up Python.
  document.head.append(document.getElementById("once-ready").content);
  keepOffline(await downloads.checked);
}

if (startUp.possible) start();
