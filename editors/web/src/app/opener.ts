/** The ways in which another text comes into the editor. None of them loses the one that was there. */
import type { Analyser } from "../analysis/analyser";
import { recognise } from "../editor/mirror";
import { tell, warn, withdraw } from "../shell/notices";
import { type Draft, type Entry, listDrafts, loadDraft } from "../work/drafts";
import { FIRST_EXAMPLE } from "../work/examples";
import { readText } from "../work/files";
import { decodeLink } from "../work/link";
import { DEFAULT_SETTINGS, Refusal, type Work } from "../work/work";
import { currentOrigin, dropLink, pushOrigin, replaceOrigin } from "./address";
import type { Desk } from "./desk";

export class Opener {
  constructor(
    private readonly desk: Desk,
    private readonly analyser: Analyser,
  ) {}

  /** Says whether it took the place of the old text. */
  async openWork(work: Work): Promise<boolean> {
    if (!(await this.desk.clear())) return false;
    const left = this.desk.draft;
    withdraw("input");
    // A file may be large, and is stored as a draft at once.
    pushOrigin(work.name === null ? { work } : null);
    this.desk.put(work);
    this.offerWayBack(left);
    return true;
  }

  async openFile(file: File): Promise<void> {
    const text = await orWarn(readText(file, this.analyser));
    if (
      text === undefined ||
      !(await this.openWork({ text, settings: DEFAULT_SETTINGS, name: file.name }))
    )
      return;
    recognise(this.desk.view, /\.([^.]+)$/.exec(file.name)?.[1] ?? null);
    this.desk.noteChange();
  }

  async openDraft(id: number): Promise<void> {
    const draft = await stored(id);
    if (!draft) return warn("input", "That text has been deleted.");
    if (!(await this.desk.clear())) return;
    pushOrigin({ draft: id });
    this.desk.put(draft.work, draft.entry);
  }

  /** What the tab showed at this step of its history; or the link; or the last work; or the first example. */
  async openAddress(): Promise<void> {
    withdraw("input");
    const origin = currentOrigin();
    const fragment = location.hash.slice(1);
    await this.desk.save();
    const last = this.desk.draft ?? (await listDrafts().catch(() => []))[0];

    const remembered = origin && ("work" in origin ? origin : await stored(origin.draft));
    const linked = remembered || !fragment ? undefined : await orWarn(decodeLink(fragment));
    const found: { work: Work; entry?: Entry } =
      remembered ??
      (linked && { work: linked }) ??
      (last && (await stored(last.id))) ??
      FIRST_EXAMPLE;
    if (!(await this.desk.clear())) return;

    this.desk.put(found.work, found.entry);
    if (found.entry) replaceOrigin({ draft: found.entry.id });
    else replaceOrigin(linked ? null : { work: found.work });
    if (linked) this.offerWayBack(last);
    else dropLink();
  }

  private offerWayBack(left: Entry | undefined): void {
    if (!left?.title) return;
    tell("Your earlier text is kept in the File menu.", {
      title: "Go back to it",
      run: () => void this.openDraft(left.id),
    });
  }
}

/** A browser that stores nothing has no drafts. */
function stored(id: number): Promise<Draft | undefined> {
  return loadDraft(id).catch(() => undefined);
}

export async function orWarn<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn("input", error.message);
    return undefined;
  }
}
