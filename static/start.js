// Starts the app, unless `boot.js` found that it cannot run, and keeps what is entered meanwhile.
(() => {
  if (document.documentElement.hasAttribute("data-stopped")) return;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @param {string} file */
  const address = (file) => new URL(file, script.src).href;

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

  /** @type {Map<string, Promise<{ start: () => void }>>} */
  const programs = new Map();

  // `scripts/assemble` fills this in, since a compressed reply does not say how long it will be.
  const SIZES = Object.fromEntries("__SIZES__".split(" ").map((entry) => entry.split(":")));

  /** Shows how much of a program has come. @param {string} name @param {Response} response */
  async function showProgress(name, response) {
    const reader = response.body?.getReader();
    for (let bytes = 0, part; (part = (await reader?.read())?.value);) {
      bytes += part.length;
      document.getElementById("arrived")?.setAttribute("value", String(bytes / SIZES[name]));
    }
  }

  /** Fetches a program once, or again if that failed. @param {"page" | "game" | "app"} name */
  function load(name) {
    const fetchIt = async () => {
      const [program, wasm] = await Promise.all([
        import(address(`${name}.js`)),
        fetch(address(`${name}_bg.wasm`)).then((response) => {
          // The same failure reaches the program, which reports it.
          showProgress(name, response.clone()).catch(() => {});
          return response;
        }),
      ]);
      await program.default({ module_or_path: wasm });
      return program;
    };
    const loading = programs.get(name) ?? fetchIt();
    programs.set(name, loading);
    loading.catch(() => programs.delete(name));
    return loading;
  }

  /** `page` has the solver alone, `game` the game and a pupil's set, and `app` every screen. */
  async function start() {
    const other = /^#\/?(play|set)(\?|$)/.test(location.hash) ? "game" : "app";
    const [program] = await Promise.all([
      load(document.documentElement.classList.contains("elsewhere") ? other : "page"),
      new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
    ]);
    program.start();
  }

  async function goOffline() {
    const { keepOffline } = await import(address("offline.js"));
    await keepOffline();
  }

  addEventListener("DOMContentLoaded", () => {
    if (!matchMedia("(pointer: coarse)").matches) document.getElementById("hand")?.focus();
  });
  // The browser would do it too soon, before a screen is drawn, so the app does it.
  history.scrollRestoration = "manual";
  Object.assign(globalThis, { loadWholeApp: () => load("app") });
  for (const type of ["mousedown", "click", "keydown"]) addEventListener(type, takeEarlyInput);
  start().then(
    // Without HTTPS there are no service workers, and the app simply needs its network.
    () => goOffline().catch(() => {}),
    () => script.dispatchEvent(new Event("error")),
  );
})();
