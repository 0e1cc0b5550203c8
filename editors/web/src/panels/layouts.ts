/** The page's end of `layout-worker.ts`. */
import type { Layout } from "@phiscope/shared/graph/layout";
import type { Scene } from "@phiscope/shared/graph/scene";

let worker: Worker | undefined;
let waiting: { resolve(layout: Layout): void; reject(error: Error): void }[] = [];

export function arrangeInWorker(scene: Scene, font: string): Promise<Layout> {
  (worker ??= start()).postMessage({ scene, font });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}

function start(): Worker {
  const started = new Worker(LAYOUT_WORKER_FILE);
  started.onmessage = ({ data }: MessageEvent<Layout>) => waiting.shift()?.resolve(data);
  started.onerror = (event: Event) => {
    event.preventDefault();
    const error = new Error(
      event instanceof ErrorEvent ? event.message : `${LAYOUT_WORKER_FILE} could not be loaded`,
    );
    for (const request of waiting) request.reject(error);
    waiting = [];
    started.terminate();
    worker = undefined;
  };
  return started;
}
