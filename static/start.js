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

  async function start() {
    const [app, wasm] = await Promise.all([
      import(address("page.js")),
      fetch(address("page_bg.wasm")),
      new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
    ]);
    await app.default({ module_or_path: wasm });
  }

  /** @type {Promise<unknown> | undefined} */
  let tools;
  /** The app calls this for the teacher's tools, which are a program of their own. */
  function loadTools() {
    tools ??= import(address("tools.js")).then(async (program) => {
      await program.default();
      return program;
    });
    // The next call tries again.
    tools.catch(() => (tools = undefined));
    return tools;
  }

  async function goOffline() {
    const { keepOffline } = await import(address("offline.js"));
    await keepOffline();
  }

  Object.assign(globalThis, { loadTools });
  for (const type of ["mousedown", "click", "keydown"]) addEventListener(type, takeEarlyInput);
  start().then(
    // Without HTTPS there are no service workers, and the app simply needs its network.
    () => goOffline().catch(() => {}),
    () => script.dispatchEvent(new Event("error")),
  );
})();
