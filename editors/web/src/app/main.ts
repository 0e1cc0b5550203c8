/** Joins the parts of the playground, and opens the first text. */
import { EditorView } from "@codemirror/view";
import { Analyser } from "../analysis/analyser";
import { stateFor, writing } from "../editor/setup";
import { bringsNewText } from "../editor/state";
import { DiffPanel } from "../panels/diff";
import { Explanations } from "../panels/explanation";
import { GraphPanel } from "../panels/graph";
import { PassList } from "../panels/passes";
import { ProblemList } from "../panels/problems";
import { setUpDividers } from "../shell/dividers";
import { warn, withdraw } from "../shell/notices";
import { part } from "../shell/part";
import { setUpTabs } from "../shell/tabs";
import { setUpTheme } from "../shell/theme";
import "../styles/main.css";
import { dropLink, replaceOrigin } from "./address";
import { Desk } from "./desk";
import { setUpHeader } from "./header";
import { Opener } from "./opener";
import { Toolbar } from "./toolbar";

function start(): void {
  const analyser = new Analyser();
  const view = new EditorView({
    parent: part("editor"),
    extensions: EditorView.editable.of(false),
  });
  const graph = new GraphPanel();
  const passes = new PassList(new DiffPanel(analyser, graph));
  const explanations = new Explanations(analyser, (example) => void opener.openWork(example));
  const problems = new ProblemList({
    reveal: () => passes.closeDiff(view),
    explain: (code) => void explanations.show(code),
    onCheck: (checked, { isLog }) => passes.setIsLog(checked, isLog),
  });

  const forgetOldText = (): void => {
    problems.showPending();
    passes.reset(view);
    graph.showNotice("");
  };
  const onUpdate = EditorView.updateListener.of(({ state, transactions }) => {
    toolbar.show(state);
    if (transactions.some(bringsNewText)) forgetOldText();
  });
  const desk = new Desk(view, {
    stateFor: (work, saving) =>
      stateFor(work, "Your IR", analyser, [
        writing,
        problems.extension,
        passes.extension,
        graph.extension(),
        onUpdate,
        saving,
      ]),
    onOpen() {
      forgetOldText();
      graph.follow(view);
    },
    onChange: dropLink,
    onSave: ({ id }) => replaceOrigin({ draft: id }),
  });
  const toolbar = new Toolbar(desk, analyser);
  const opener = new Opener(desk, analyser);
  setUpHeader(desk, opener, explanations);

  analyser.onFailure.add(({ reason, restarted }) => {
    const outcome = restarted
      ? "stopped, and was started again"
      : "stopped again, and waits for your next edit";
    warn("analysis", `The analysis ${outcome}. Your text is unchanged. The cause: ${reason}`);
    if (restarted) return;
    forgetOldText();
    problems.showFailure(view, () => {
      withdraw("analysis");
      analyser.tryAgain();
    });
  });
  addEventListener("popstate", () => void opener.openAddress());
  void opener.openAddress();
}

setUpTheme();
setUpTabs();
setUpDividers();
if (location.protocol === "file:") {
  warn(
    "start",
    "A browser lets no page from a `file:` address start its analysis. Serve this folder, as by `python3 -m http.server`.",
  );
} else {
  start();
}
