// "Try again": a reload alone would run the same release, or the same damaged script, once more.

var PATIENCE_MS = 15000;

function ignore() {}

// The Update button needs a working game, so a release that mends start-up is taken here.
function takeNewRelease() {
  return navigator.serviceWorker.getRegistration().then(function (registration) {
    if (registration.scope !== new URL(".", location).href) return; // another site's
    return registration.update().catch(ignore).then(function () {
      var worker = registration.installing || registration.waiting;
      return worker && new Promise(function (done) {
        worker.onstatechange = function () {
          if (worker.state === "installed") worker.postMessage("activate");
          if (worker.state === "activated" || worker.state === "redundant") done();
        };
        worker.onstatechange();
      });
    });
  });
}

function refetchScripts() {
  return Promise.all(Array.from(document.querySelectorAll("[rel=modulepreload]"), function (link) {
    return fetch(link.href, { cache: "reload" }).then(function (response) { return response.blob(); });
  }));
}

export function retry(button, isDamaged) {
  var reload = location.reload.bind(location);
  var timer = setTimeout(reload, PATIENCE_MS);
  button.disabled = true;
  Promise.resolve()
    .then(takeNewRelease)
    .catch(ignore) // there is no service worker
    .then(isDamaged ? refetchScripts : ignore)
    .catch(ignore)
    .then(function () {
      clearTimeout(timer);
      reload();
    });
}
