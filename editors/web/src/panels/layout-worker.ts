/** Lays graphs out, which can take a second, away from the thread that handles typing. */
import { arrange } from "@phiscope/shared/graph/arrange";
import type { Scene } from "@phiscope/shared/graph/scene";

addEventListener("message", ({ data }: MessageEvent<{ scene: Scene; font: string }>) => {
  postMessage(arrange(data.scene, data.font));
});
