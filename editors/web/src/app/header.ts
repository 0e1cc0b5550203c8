/** The menus and buttons at the top of the page, and dropping a file on it. */
import { focusUnlessTouched } from "../editor/changes";
import type { Explanations } from "../panels/explanation";
import { openDialog } from "../shell/dialog";
import { type Group, type Item, showMenu } from "../shell/menu";
import { tell } from "../shell/notices";
import { part, partOf } from "../shell/part";
import { counted } from "@phiscope/shared/words";
import { deleteDraftsBut, type Entry, listDrafts } from "../work/drafts";
import { EXAMPLES } from "../work/examples";
import { EMPTY } from "./address";
import type { Desk } from "./desk";
import type { Opener } from "./opener";
import { copyText, downloadText, share } from "./outlets";

export function setUpHeader(desk: Desk, opener: Opener, explanations: Explanations): void {
  const menu = (id: string, groups: () => Group[] | Promise<Group[]>): void => {
    part(id).onclick = async () =>
      showMenu(part(id).textContent.trim(), part(id).getBoundingClientRect(), await groups());
  };
  menu("examples", () => [
    {
      items: EXAMPLES.map(({ title, detail, work }) => ({
        title,
        detail,
        run: () => opener.openWork(work),
      })),
    },
  ]);
  menu("file", () => fileMenu(desk, opener));
  menu("help", () => [
    {
      items: [
        { title: "Look up a message of LLVM's", run: () => explanations.show() },
        {
          title: "Keys, limits and privacy",
          run: () => openDialog(partOf(HTMLDialogElement, "about")),
        },
      ],
    },
  ]);
  part("share").onclick = () => share(desk);

  const chooser = partOf(HTMLInputElement, "chooser");
  chooser.onchange = () => {
    openFirst(opener, chooser.files);
    chooser.value = "";
  };
  acceptDrops(opener);
}

async function fileMenu(desk: Desk, opener: Opener): Promise<Group[]> {
  const others = (await listDrafts().catch(() => [])).filter(({ id }) => id !== desk.draft?.id);
  const draft = ({ id, title, savedAt }: Entry): Item => ({
    title,
    detail: new Date(savedAt).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    }),
    run: () => opener.openDraft(id),
  });
  const startAfresh = async (): Promise<void> => {
    if (await opener.openWork(EMPTY)) focusUnlessTouched(desk.view);
  };
  const forget = async (): Promise<void> => {
    if (confirm(`Delete ${counted(others.length, "earlier text")} from this browser, for good?`))
      await deleteDraftsBut(desk.draft);
  };
  return [
    {
      items: [
        { title: "New", run: startAfresh },
        { title: "Open…", run: () => part("chooser").click() },
        { title: "Copy", run: () => copyText(desk) },
        { title: "Download", run: () => downloadText(desk) },
      ],
    },
    { heading: "Your earlier texts, kept in this browser", items: others.map(draft) },
    { items: others.length > 0 ? [{ title: "Delete the earlier texts…", run: forget }] : [] },
  ];
}

function openFirst(opener: Opener, files: FileList | null | undefined): void {
  const [file, second] = files ?? [];
  if (!file) return;
  void opener
    .openFile(file)
    .then(() => second && tell("The page holds one file at a time, and took the first."));
}

/** These come before the editor's own listeners, which would insert the file into the text. */
function acceptDrops(opener: Opener): void {
  const onFiles = (
    type: "dragover" | "dragleave" | "drop",
    react: (event: DragEvent) => void,
  ): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("dropping", type === "dragover");
      react(event);
    };
    addEventListener(type, listener, { capture: true });
  };
  onFiles("dragover", () => undefined);
  onFiles("dragleave", () => undefined);
  onFiles("drop", (event) => openFirst(opener, event.dataTransfer?.files));
}
