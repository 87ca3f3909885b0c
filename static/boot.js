// Runs before the first paint: picks the language, and says why if the app cannot run here.
// It is ES5, so that a browser too old for the app can still read it.
(function () {
  // `scripts/assemble` fills this in.
  var LANGUAGES = "__LANGUAGES__".split(" ");
  var page = document.documentElement;

  /** @param {string} name */
  function saved(name) {
    try {
      return JSON.parse(localStorage.getItem("twenty-four:" + name) || "").data;
    } catch (unreadable) {
      // The app reports that, if it matters.
      return undefined;
    }
  }

  function language() {
    var player = String(saved("2:playing") || 1);
    var settings = saved("2:player:" + player + ":settings") || (player === "1" && saved("settings")) || {};
    var wanted = String(settings.language || navigator.language).split("-")[0];
    return LANGUAGES.indexOf(wanted) < 0 ? "en" : wanted;
  }

  function isRecent() {
    try {
      // Lookbehind came with Safari 16.4. Builds like this one are reported to trap in 16.0 to 16.3.
      new RegExp("(?<=a)");
      return CSS.supports("(width: 1cqw) and (height: 1dvh) and selector(:has(a))");
    } catch (unsupported) {
      return false;
    }
  }

  /** The id of the notice that says why the app cannot run, if it cannot. */
  function obstacle() {
    if (location.protocol === "file:") return "from-file";
    if (!isRecent()) return "too-old";
    if (typeof WebAssembly !== "object") return "no-wasm";
    return undefined;
  }

  /** @param {string} id */
  function stop(id) {
    page.setAttribute("data-stopped", "");
    page.classList.add("elsewhere");
    var reveal = function () {
      /** @type {HTMLElement} */ (document.getElementById(id)).removeAttribute("hidden");
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", reveal);
    else reveal();
  }

  page.lang = language();
  if (!/^#?\/?(solve|\?|$)/.test(location.hash)) page.classList.add("elsewhere");
  var arriving = /^#\/?play\?.*mode=(easy-)?daily/.test(location.hash) ? "daily" : "other";
  page.setAttribute("data-arriving", /^#\/?set\?/.test(location.hash) ? "set" : arriving);
  var cause = obstacle();
  if (cause) return stop(cause);

  // Sent by the browser if `start.js` does not arrive, and by `start.js` if the app does not.
  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement && event.target.id === "start") stop("failure");
  }
  addEventListener("error", onError, true);
})();
