/** Defined by the glue that wasm-bindgen writes for `src/bin/solver.rs`. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  work(job: Uint8Array): void;
};

/** Called by the wasm with each reply. */
declare var sendReply: (reply: Uint8Array) => void;
