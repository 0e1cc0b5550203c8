/** The settings and the buttons above the editor. */
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import { fill, html } from "@phiscope/shared/dom";
import type { Analyser } from "../analysis/analyser";
import type { Settings } from "../analysis/protocol";
import { format, showActions } from "../editor/actions";
import { setSettings, settings } from "../editor/state";
import { part, partOf } from "../shell/part";
import type { Desk } from "./desk";
import { copyText, downloadText } from "./outlets";

export class Toolbar {
  private readonly dialect = partOf(HTMLSelectElement, "dialect");
  private readonly release = partOf(HTMLSelectElement, "release");
  private readonly fragment = partOf(HTMLInputElement, "fragment");
  private readonly ssa = partOf(HTMLInputElement, "ssa");
  private releases: number[] = [];
  private shown: Settings | undefined;

  constructor(
    private readonly desk: Desk,
    analyser: Analyser,
  ) {
    const { view } = desk;
    part("settings").onchange = () => view.dispatch({ effects: setSettings.of(this.chosen()) });
    part("undo").onclick = () => undo(view);
    part("redo").onclick = () => redo(view);
    part("actions").onclick = () => showActions(view, part("actions").getBoundingClientRect());
    part("format").onclick = () => format(view);
    part("copy").onclick = () => copyText(desk);
    part("download").onclick = () => downloadText(desk);

    const listReleases = async (): Promise<void> => {
      this.releases = (await analyser.send("releases", {})) ?? this.releases;
      this.showSettings(this.desk.view.state.field(settings, false));
    };
    analyser.onRestart.add(() => void listReleases());
    void listReleases();
  }

  show(state: EditorState): void {
    part("undo").ariaDisabled = String(undoDepth(state) === 0);
    part("redo").ariaDisabled = String(redoDepth(state) === 0);
    if (state.field(settings) !== this.shown) this.showSettings(state.field(settings));
  }

  private showSettings(shown: Settings | undefined): void {
    this.shown = shown;
    if (!shown) return;
    const { dialect, release, fragment, ssa } = shown;
    const numbers = [...new Set([...this.releases, release ?? []].flat())].sort((a, b) => b - a);
    fill(
      this.release,
      html("option", { value: "" }, "Any release"),
      ...numbers.map((number) => html("option", { value: String(number) }, `LLVM ${number}`)),
    );
    this.dialect.value = dialect;
    this.release.value = String(release ?? "");
    this.release.hidden = dialect !== "llvm";
    this.fragment.checked = fragment;
    this.ssa.checked = ssa;
    part("ssa-label").hidden = dialect !== "bril";
  }

  private chosen(): Settings {
    return {
      dialect: this.dialect.value === "bril" ? "bril" : "llvm",
      release: this.release.value ? Number(this.release.value) : null,
      fragment: this.fragment.checked,
      ssa: this.ssa.checked,
    };
  }
}
