/** The page's end of the worker. It starts another when one fails. */
import type { FromWorker, Requests } from "./protocol";

/** A request that takes longer has hung, or its worker was ended without a word. */
const PATIENCE_MS = 60_000;

export interface Failure {
  reason: string;
  /** False if it failed twice on one text, which would only go on. The next edit tries again. */
  restarted: boolean;
}

export class Analyser {
  /** These are told when a new worker has started, which knows no document yet. */
  readonly onRestart = new Set<() => void>();
  readonly onFailure = new Set<(failure: Failure) => void>();

  private worker: Worker | undefined;
  private isReady = false;
  private waiting: ((answer: unknown) => void)[] = [];
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private hasFailed = false;

  constructor() {
    this.start();
  }

  /** Gives `undefined` if the worker fails first. */
  send<Kind extends keyof Requests>(
    kind: Kind,
    fields: Requests[Kind][0],
  ): Promise<Requests[Kind][1] | undefined> {
    return new Promise((resolve) => {
      if (!this.worker) return resolve(undefined);
      this.worker.postMessage({ kind, ...fields });
      this.waiting.push(resolve);
      if (this.waiting.length === 1) this.watch();
    });
  }

  /** To be called when the text is another, and so deserves a new try. */
  tryAgain(): void {
    this.hasFailed = false;
    if (!this.worker) this.restart();
  }

  private start(): void {
    this.isReady = false;
    const worker = (this.worker = new Worker(WORKER_FILE));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = (event: Event) => {
      event.preventDefault();
      this.fail(event instanceof ErrorEvent ? event.message : `${WORKER_FILE} could not be loaded`);
    };
  }

  private restart(): void {
    this.start();
    for (const listener of this.onRestart) listener();
  }

  private receive(message: FromWorker): void {
    if (message.kind === "failure") return this.fail(message.reason);
    if (message.kind === "answer") this.waiting.shift()?.(JSON.parse(message.json));
    this.isReady = true;
    this.watch();
  }

  /** A download may take any time, so the clock runs only after it. */
  private watch(): void {
    clearTimeout(this.watchdog);
    if (!this.isReady || this.waiting.length === 0) return;
    this.watchdog = setTimeout(() => this.fail("it gave no answer for a minute"), PATIENCE_MS);
  }

  private fail(reason: string): void {
    clearTimeout(this.watchdog);
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const resolve of this.waiting.splice(0)) resolve(undefined);

    const restarted = !this.hasFailed;
    this.hasFailed = true;
    if (restarted) this.restart();
    for (const listener of this.onFailure) listener({ reason, restarted });
  }
}
