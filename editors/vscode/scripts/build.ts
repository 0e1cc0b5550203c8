/** `npm run build`: bundles in place, for `code --extensionDevelopmentPath`. */
import { join } from "node:path";
import { bundle, EXTENSION_ROOT } from "./bundle";

void bundle(join(EXTENSION_ROOT, "dist"));
