// Shows how start-up is going, and why it failed.
import { _, language } from "./language.js";
import { retry } from "./retry.js";
import { browsers } from "../../package.json";

var PATIENCE_MS = 30000;

function explanation(reason) {
  return {
    file: _("The game cannot run from a file on disk. Put this folder on a web server, or run “python3 -m http.server” in it and open the address that it prints."),
    // Translators: Lockdown Mode is a setting on Apple's devices. Use Apple's name for it.
    noWebAssembly: _("The game needs WebAssembly, which is switched off in this browser. If you use Lockdown Mode or a strict security setting, make an exception for this site, then try again."),
    // Translators: each placeholder is a version number.
    oldBrowser: _("This browser is too old to run the game. Update it, or use Safari {safari}, Chrome {chrome}, Firefox {firefox} or anything newer.")
      .replace(/\{(\w+)\}/g, function (placeholder, name) { return browsers[name]; }),
    download: _("Part of the game could not be downloaded. Check your connection, then try again."),
    stalled: _("The game has stopped loading. Check your connection, then keep waiting or try again."),
    damaged: _("Part of the game arrived damaged. The site may be in the middle of an update, so try again in a few minutes."),
    mediaType: _("This site sends the game’s scripts with the wrong type, so the browser refuses them. Its owner needs to serve .js files as text/javascript."),
    memory: _("The browser could not start the game’s engine. Close some tabs, then try again."),
    crash: _("Something went wrong while the game was starting. Reload the page to try again.")
  }[reason];
}

var root = document.documentElement;
var failure = obstacle();
var progress = 0;
var watchdog;

function obstacle() {
  if (location.protocol === "file:") return "file";
  if (typeof WebAssembly !== "object") return "noWebAssembly";
  return isRecent() ? null : "oldBrowser";
}

// Each test passes from the version of one browser that package.json names, and in the other two.
function isRecent() {
  try {
    RegExp("(?<=a)"); // Safari
    var inChrome = CSS.supports("color", "color-mix(in srgb, red, red)");
    var inFirefox = CSS.supports("selector(:has(a))");
    return inChrome && inFirefox && Boolean(WebAssembly.Tag);
  } catch (error) {
    return false;
  }
}

function drawProgress() {
  if (document.readyState === "loading") return;
  document.getElementById("progress").value = progress;
  if (progress === 1) document.getElementById("loading-text").textContent = _("Starting the game");
}

function drawFailure() {
  if (document.readyState === "loading") return;
  if (failure) root.setAttribute("data-failed", "");
  else root.removeAttribute("data-failed");
  document.getElementById("failure").hidden = !failure;
  document.getElementById("failure-text").textContent = failure ? explanation(failure) : "";
}

function fail(reason) {
  // The first reason is the cause; later ones follow from it.
  if (root.hasAttribute("data-ready") || (failure && failure !== "stalled")) return;
  failure = reason;
  drawFailure();
}

function stillAlive() {
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, PATIENCE_MS, "stalled");
  if (failure !== "stalled") return;
  failure = null;
  drawFailure();
}

function showProgress(fraction) {
  stillAlive();
  progress = fraction;
  drawProgress();
}

// A browser does not say why it refused a script, so ask for it again. That also replaces a
// bad copy in the HTTP cache.
function explainRefusal(url) {
  if (failure && failure !== "stalled") return;
  fail("download");
  fetch(url, { cache: "reload" }).then(
    function (response) {
      var mistyped = /\.js$/.test(url) && !/script/.test(response.headers.get("Content-Type"));
      if (failure === "download" && response.ok && mistyped) failure = "mediaType";
      drawFailure();
    },
    function () {}
  );
}

// PyScript and Pyodide let some errors escape instead of passing them on.
function explainException(error) {
  fail(error instanceof SyntaxError ? "damaged" : "crash");
}

// Extensions and in-app browsers add scripts of their own, whose errors are not the game's.
function namesOurFile(text) {
  var path = String(text).split(new URL("assets/", location.href).href)[1];
  return path !== undefined && !/^language-/.test(path);
}

function onRejection(event) {
  var error = event.reason || {};
  // A module that does not parse has no stack, and only some browsers name its file.
  var isUnparsed = error instanceof SyntaxError && !/\n +at |@/.test(error.stack);
  if (isUnparsed || namesOurFile([error.message, error.stack, error.fileName])) explainException(error);
}

function onError(event) {
  var element = event.target;
  if (element.type === "module") explainRefusal(element.src);
  else if (element.rel === "modulepreload") explainRefusal(element.href);
  else if (namesOurFile(event.filename)) explainException(event.error);
}

addEventListener("error", onError, true);
addEventListener("unhandledrejection", onRejection);
addEventListener("click", function (event) {
  if (event.target.id === "retry") retry(event.target, failure === "damaged");
});
// Not DOMContentLoaded, which waits for scripts that may never arrive.
document.addEventListener("readystatechange", drawProgress);
document.addEventListener("readystatechange", drawFailure);
language.onChange(drawProgress);
language.onChange(drawFailure);
stillAlive();

export var startUp = {
  possible: !failure,
  fail: fail,
  showProgress: showProgress,
  finish: function () {
    clearTimeout(watchdog);
    failure = null;
    drawFailure();
  }
};
