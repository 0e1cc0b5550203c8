/** Which text is in the editor. It is saved as it changes, and before another takes its place. */
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { discardsText, settings, textOf } from "../editor/state";
import { tell, warn, withdraw } from "../shell/notices";
import { type Entry, onDeletionElsewhere, saveDraft } from "../work/drafts";
import type { Work } from "../work/work";

/** A save copies the whole text, so a large one is saved less often: 10 MB once a second. */
const CHARACTERS_PER_MS = 10_000;

export interface Host {
  stateFor(work: Work, saving: Extension): EditorState;
  onOpen(): void;
  /** The text or its settings are no longer those that were opened or shared. */
  onChange(): void;
  onSave(entry: Entry): void;
}

export class Desk {
  /** Where the text is stored. One that was only looked at is not. */
  draft: Entry | undefined;

  private name: string | null = null;
  private isUnsaved = false;
  /** The stored text was wiped out of the editor. It stays stored, and the next save begins a new draft. */
  private isAnotherText = false;
  private saving: Promise<void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasWarned = false;

  constructor(
    readonly view: EditorView,
    private readonly host: Host,
  ) {
    document.addEventListener("visibilitychange", () => void this.save());
    onDeletionElsewhere(() => this.draft && this.noteChange());
    addEventListener("beforeunload", (event) => {
      if (this.isUnsaved || this.saving) event.preventDefault();
      void this.save();
    });
  }

  get work(): Work {
    const { state } = this.view;
    return { text: textOf(state), settings: state.field(settings), name: this.name };
  }

  /** Says whether the text may go: it is stored, or the user gives it up. */
  async clear(): Promise<boolean> {
    await this.save();
    return (
      !this.isUnsaved || confirm("This browser could not save your text. Replace it all the same?")
    );
  }

  /** Only after `clear`. */
  put(work: Work, draft?: Entry): void {
    this.draft = draft;
    this.name = work.name;
    this.isUnsaved = false;
    withdraw("news");
    this.isAnotherText = false;
    const saving = EditorView.updateListener.of(
      ({ docChanged, startState, state, transactions }) => {
        if (transactions.some(discardsText)) {
          this.isAnotherText = true;
          this.name = null;
        }
        if (docChanged || startState.field(settings) !== state.field(settings)) this.noteChange();
      },
    );
    this.view.setState(this.host.stateFor(work, saving));
    this.host.onOpen();
  }

  noteChange(): void {
    this.isUnsaved = true;
    this.host.onChange();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.save();
    }, this.view.state.doc.length / CHARACTERS_PER_MS);
  }

  /** Ends when all changes so far are stored, or could not be. */
  async save(): Promise<void> {
    if (this.isUnsaved) this.saving ??= this.write().finally(() => (this.saving = undefined));
    await this.saving;
  }

  private async write(): Promise<void> {
    try {
      while (this.isUnsaved) {
        this.isUnsaved = false;
        if (this.isAnotherText) this.draft = undefined;
        this.isAnotherText = false;
        this.draft = await saveDraft(this.work, this.draft);
        this.host.onSave(this.draft);
      }
      if (this.hasWarned) tell("Your text is saved again.");
      withdraw("storage");
      this.hasWarned = false;
    } catch (error) {
      this.isUnsaved = true;
      if (!this.hasWarned)
        warn(
          "storage",
          `This browser does not save your text, so download it before you leave. ${String(error)}`,
        );
      this.hasWarned = true;
    }
  }
}
