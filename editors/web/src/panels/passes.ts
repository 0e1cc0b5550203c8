/** Lists the passes of a log, and opens the diff of the one that is chosen. */
import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { fill, html, withCode } from "@phiscope/shared/dom";
import { type Direction, Listing, neighbour, type Row } from "@phiscope/shared/passes/listing";
import { outline } from "@phiscope/shared/passes/outline";
import { diffTitle, wordingOf } from "@phiscope/shared/passes/wording";
import { goTo } from "../editor/changes";
import { follow } from "../editor/follow";
import { ask, freshness } from "../editor/mirror";
import { isUntouched, settings } from "../editor/state";
import { part, partOf } from "../shell/part";
import { chooseTab } from "../shell/tabs";
import type { DiffPanel } from "./diff";
import { PassRows } from "./pass-rows";

/** Listing reads the whole log again, so it waits for a pause in typing. */
const SETTLE_MS = 1000;

interface Listed {
  view: EditorView;
  listing: Listing;
  isFresh: () => boolean;
}

export class PassList {
  readonly extension: Extension = follow((view) => this.refresh(view), { settleMs: SETTLE_MS });

  private readonly showAll = partOf(HTMLInputElement, "all-passes");
  private listed: Listed | undefined;
  private rows: PassRows | undefined;
  private chosen: Row | undefined;

  constructor(private readonly diff: DiffPanel) {
    this.showAll.onchange = () => this.draw();
  }

  /** To be told after each check. */
  setIsLog(view: EditorView, isLog: boolean): void {
    const wasLog = !part("passes-tab").hidden;
    if (wasLog && !isLog) this.reset(view);
    if (!isLog) return;
    if (wasLog && !view.state.field(isUntouched)) return;
    part("passes-tab").hidden = false;
    if (!wasLog) chooseTab("passes");
    void this.refresh(view);
  }

  reset(view: EditorView): void {
    this.closeDiff(view);
    this.listed = undefined;
    this.rows = undefined;
    fill(part("passes"), html("p", { className: "remark" }, "Reading the log…"));
    part("passes-tab").hidden = true;
    chooseTab("problems");
  }

  closeDiff(view: EditorView): void {
    this.chosen = undefined;
    this.rows?.markCurrent(undefined);
    this.diff.close(view);
  }

  private async refresh(view: EditorView): Promise<void> {
    if (part("passes-tab").hidden || this.listed?.isFresh()) return;
    const isFresh = freshness(view);
    const passes = await ask(view, "passes", {});
    if (!passes || this.listed?.isFresh()) return;
    this.closeDiff(view);
    this.listed = { view, listing: new Listing(passes), isFresh };
    this.draw();
  }

  private draw(): void {
    if (!this.listed) return;
    const { listing } = this.listed;
    const nodes = outline(listing, this.showAll.checked);
    this.rows = new PassRows(listing, (row) => void this.choose(row));
    this.rows.markCurrent(this.chosen);
    fill(
      part("passes"),
      nodes.length > 0
        ? this.rows.draw(nodes)
        : html("p", { className: "remark" }, "No pass changed anything."),
    );
  }

  /** After an edit, a row on the screen may be older than the log. */
  private async choose(shown: Row): Promise<void> {
    if (!this.listed) return;
    const name = this.listed.listing.nameOf(shown);
    await this.refresh(this.listed.view);
    const listed = this.listed as Listed | undefined;
    const row = listed?.listing.find(name);
    if (row && listed?.isFresh()) await this.show(listed, row);
  }

  private async show({ view, listing }: Listed, row: Row): Promise<void> {
    const { pass, group } = row;
    const diff = await ask(view, "passDiff", { id: pass.id, function: group.function });
    if (!diff) return;
    this.chosen = row;
    this.rows?.markCurrent(row)?.scrollIntoView({ block: "nearest" });

    const summary = wordingOf({ kind: "pass", row }, listing).description;
    part("diff-title").textContent = diffTitle(row, listing);
    fill(
      part("diff-summary"),
      html(
        "p",
        {},
        summary || (pass.changed === false ? "It changed nothing. This is the IR after it." : ""),
      ),
      ...pass.errors.map(({ message }) => html("p", { className: "fault" }, ...withCode(message))),
    );
    this.offerStep(row, "previous");
    this.offerStep(row, "next");
    part("close-diff").onclick = () => {
      this.closeDiff(view);
      goTo(view, view.state.doc.line(Math.min(pass.line + 1, view.state.doc.lines)));
    };
    this.diff.show(diff, view.state.field(settings));
    part("diff-pane").scrollIntoView({ block: "nearest" });
  }

  private offerStep(row: Row, direction: Direction): void {
    const next = neighbour(row, direction);
    const button = part(`${direction}-change`);
    // A button that is really disabled would drop the focus.
    button.ariaDisabled = String(!next);
    button.onclick = () => next && this.choose(next);
  }
}
