// Runs before the first paint: picks the language, starts the app, and offers updates.
(() => {
  // `scripts/assemble` fills this in.
  const LANGUAGES = "__LANGUAGES__".split(" ");
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @param {string} id */
  async function reveal(id) {
    await parsed;
    const notice = /** @type {HTMLElement} */ (document.getElementById(id));
    notice.hidden = false;
    return notice;
  }

  function language() {
    let wanted = navigator.language;
    try {
      wanted = JSON.parse(localStorage.getItem("twenty-four:settings") ?? "").data.language ?? wanted;
    } catch {
      // Nothing readable is saved. The app reports that, if it matters.
    }
    return LANGUAGES.find((code) => code === String(wanted).split("-")[0]) ?? "en";
  }

  /** Until the app takes over, its keypad types into its box. @param {Event} event */
  function takeEarlyInput(event) {
    const box = document.querySelector(".early #hand");
    if (!(box instanceof HTMLInputElement)) return;
    const key = event.target instanceof HTMLButtonElement && event.target.matches(".key") && event.target;
    if (key && event.type === "mousedown") event.preventDefault();
    if (key && event.type === "click") {
      const cards = box.value.split(" ").filter(Boolean);
      box.value = (key.value ? [...cards, key.value] : cards.slice(0, -1)).join(" ");
    }
    box.toggleAttribute("data-entered", event instanceof KeyboardEvent && event.key === "Enter");
  }

  async function start() {
    const [app, wasm] = await Promise.all([
      import(new URL("page.js", folder).href),
      fetch(new URL("page_bg.wasm", folder)),
      parsed,
    ]);
    await app.default({ module_or_path: wasm });
  }

  /** A new release waits until the player asks for it. @param {ServiceWorker | null} release */
  async function offer(release) {
    if (release?.state !== "installed" || !navigator.serviceWorker.controller) return;
    const notice = await reveal("update");
    const [update, later] = notice.querySelectorAll("button");
    later.onclick = () => (notice.hidden = true);
    update.onclick = () => {
      // Another tab may have let it in already.
      if (release.state !== "installed") return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      release.postMessage("take over");
    };
  }

  async function goOffline() {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const watch = () => {
      const release = registration.installing;
      release?.addEventListener("statechange", () => offer(release));
    };
    registration.addEventListener("updatefound", watch);
    watch();
    await offer(registration.waiting);
  }

  document.documentElement.lang = language();
  document.documentElement.classList.toggle("elsewhere", !/^#?\/?(solve|\?|$)/.test(location.hash));
  for (const type of ["mousedown", "click", "keydown"]) addEventListener(type, takeEarlyInput);
  start().then(
    // Without HTTPS there are no service workers, and the app simply needs its network.
    () => goOffline().catch(() => {}),
    () => {
      document.documentElement.classList.add("elsewhere");
      return reveal("failure");
    },
  );
})();
