// Shows how start-up is going, and why it failed. In old syntax, so that any browser can say no.
export var startUp = (function () {
  "use strict";

  var PATIENCE_MS = 30000;
  var REASONS = {
    file:
      "The game cannot run from a file on disk. Put this folder on a web server, or run " +
      "\u201cpython3 -m http.server\u201d in it and open the address that it prints.",
    noWebAssembly:
      "The game needs WebAssembly, which is switched off in this browser. If you use Lockdown " +
      "Mode or a strict security setting, make an exception for this site, then try again.",
    oldBrowser:
      "This browser is too old to run the game. Update it, or use Safari 16.4, Chrome 112, " +
      "Firefox 113 or anything newer.",
    download: "Part of the game could not be downloaded. Check your connection, then try again.",
    stalled: "The game has stopped loading. Check your connection, then keep waiting or try again.",
    damaged:
      "Part of the game arrived damaged. The site may be in the middle of an update, so try " +
      "again in a few minutes.",
    mediaType:
      "This site sends the game\u2019s scripts with the wrong type, so the browser refuses " +
      "them. Its owner needs to serve .js files as text/javascript.",
    memory: "The browser could not start the game\u2019s engine. Close some tabs, then try again.",
    crash: "Something went wrong while the game was starting. Reload the page to try again."
  };

  var root = document.documentElement;
  var failure = obstacle();
  var progress = 0;
  var watchdog;

  function obstacle() {
    if (location.protocol === "file:") return "file";
    if (typeof WebAssembly !== "object") return "noWebAssembly";
    var modern = WebAssembly.Tag && Object.hasOwn && window.DecompressionStream;
    try {
      RegExp("(?<=a)"); // came with Safari 16.4, the oldest that Pyodide supports
    } catch (error) {
      modern = false;
    }
    return modern ? null : "oldBrowser";
  }

  function drawProgress() {
    if (document.readyState === "loading") return;
    document.getElementById("progress").value = progress;
    if (progress === 1) document.getElementById("loading-text").textContent = "Starting the game";
  }

  function drawFailure() {
    if (document.readyState === "loading") return;
    if (failure) root.setAttribute("data-failed", "");
    else root.removeAttribute("data-failed");
    document.getElementById("failure").hidden = !failure;
    document.getElementById("failure-text").textContent = REASONS[failure] || "";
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

  // A reload alone would take a damaged script from the HTTP cache again.
  function retry() {
    var scripts = failure === "damaged" ? document.querySelectorAll("[rel=modulepreload]") : [];
    var reload = location.reload.bind(location);
    if (!scripts.length) return reload();
    var fetches = Array.from(scripts, function (link) {
      return fetch(link.href, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    Promise.all(fetches).then(reload, reload);
  }

  function onError(event) {
    var element = event.target;
    if (element.tagName === "SCRIPT") explainRefusal(element.src);
    else if (element.rel === "modulepreload") explainRefusal(element.href);
    else if (/\/assets\//.test(event.filename)) explainException(event.error);
  }

  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", function (event) {
    explainException(event.reason);
  });
  addEventListener("click", function (event) {
    if (event.target.closest && event.target.closest("#retry")) retry();
  });
  // Not DOMContentLoaded, which waits for scripts that may never arrive.
  document.addEventListener("readystatechange", drawProgress);
  document.addEventListener("readystatechange", drawFailure);
  stillAlive();

  return {
    possible: !failure,
    fail: fail,
    showProgress: showProgress,
    finish: function () {
      clearTimeout(watchdog);
      failure = null;
      drawFailure();
    }
  };
})();
