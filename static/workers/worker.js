// A Web Worker, for the program that it is named after. Anything but bytes tells the page that it has failed.
importScripts(`${self.name}.js`);

/** @param {Uint8Array} reply a view of the wasm's memory, so it is copied */
globalThis.sendReply = (reply) => postMessage(reply.slice());

const ready = wasm_bindgen({ module_or_path: `${self.name}_bg.wasm` });

/** @param {MessageEvent<Uint8Array>} message */
onmessage = (message) =>
  ready.then(() => wasm_bindgen.work(message.data)).catch((error) => postMessage(String(error)));
