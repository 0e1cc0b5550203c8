/** Runs the analysis, away from the thread that handles typing. */
import type { FromWorker } from "./protocol";

/** The exports of `bridge/src/lib.rs`. */
interface Bridge {
  memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  start(): void;
  resize_buffer(length: number): void;
  buffer_start(): number;
  buffer_length(): number;
  answer(): void;
}

async function load(): Promise<Bridge> {
  const response = await fetch(WASM_FILE);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${WASM_FILE}`);
  // Compiling from the stream would need a MIME type that not every file server knows.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const bridge = instance.exports as unknown as Bridge;
  bridge.__wasm_call_ctors();
  bridge.start();
  send({ kind: "ready" });
  return bridge;
}

function buffer(bridge: Bridge): Uint8Array {
  // An address above 2 GiB arrives as a negative number.
  const start = bridge.buffer_start() >>> 0;
  return new Uint8Array(bridge.memory.buffer, start, bridge.buffer_length());
}

function answer(bridge: Bridge, request: unknown): string {
  const json = JSON.stringify(request, (_, value: unknown) =>
    typeof value === "string" ? value.toWellFormed() : value,
  );
  const bytes = new TextEncoder().encode(json);
  bridge.resize_buffer(bytes.length);
  buffer(bridge).set(bytes);
  try {
    bridge.answer();
  } catch (trap) {
    throw new Error(new TextDecoder().decode(buffer(bridge)) || String(trap), { cause: trap });
  }
  return new TextDecoder().decode(buffer(bridge));
}

function send(message: FromWorker): void {
  postMessage(message);
}

function fail(error: unknown): void {
  send({ kind: "failure", reason: error instanceof Error ? error.message : String(error) });
  close();
}

const loading = load();
loading.catch(fail);
addEventListener("message", ({ data }) => {
  loading.then((bridge) => send({ kind: "answer", json: answer(bridge, data) })).catch(fail);
});
