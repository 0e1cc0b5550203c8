/** Keeps something up to date with an editor, without ever queueing more than one round of work for it. */
import type { Extension } from "@codemirror/state";
import { type EditorView, logException, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { revision } from "./state";

interface Following {
  /** Whether it is to be refreshed for an update that leaves the text and the settings alone. */
  alsoWhen?: (update: ViewUpdate) => boolean;
  /** It waits until nothing has called for it for so long. */
  settleMs?: number;
}

export function follow(
  refresh: (view: EditorView) => Promise<void>,
  { alsoWhen, settleMs = 0 }: Following = {},
): Extension {
  return ViewPlugin.define((view) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isRunning = false;
    let isDue = false;

    const run = (): void => {
      isDue = isRunning;
      if (isRunning) return;
      isRunning = true;
      void refresh(view)
        .catch((error: unknown) => logException(view.state, error))
        .finally(() => {
          isRunning = false;
          if (isDue) run();
        });
    };
    const schedule = (): void => {
      cancel();
      timer = setTimeout(run, settleMs);
    };
    const cancel = (): void => {
      clearTimeout(timer);
      isDue = false;
    };

    schedule();
    return {
      update(update: ViewUpdate): void {
        if (outdatesAnswers(update) || alsoWhen?.(update)) schedule();
      },
      destroy: cancel,
    };
  });
}

export function outdatesAnswers({ startState, state }: ViewUpdate): boolean {
  return startState.field(revision) !== state.field(revision);
}
