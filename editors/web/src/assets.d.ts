/** What the build makes of files that are not code. See `scripts/build.ts`. */

declare module "*.css";
declare module "*.ll" {
  const text: string;
  export default text;
}
declare module "*.bril" {
  const text: string;
  export default text;
}
declare module "*.log" {
  const text: string;
  export default text;
}

/** The names of these hold a hash, so that no cache can mix the parts of two builds. */
declare const WORKER_FILE: string;
declare const WASM_FILE: string;
declare const LAYOUT_WORKER_FILE: string;
