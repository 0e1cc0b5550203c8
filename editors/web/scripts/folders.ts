import { join } from "node:path";

export const WEB_ROOT = join(__dirname, "..");
export const DIST = join(WEB_ROOT, "dist");
export const REPOSITORY = join(WEB_ROOT, "..", "..");
