/** The ways in which the text leaves the page, each only when the user asks. */
import { selectAll } from "@codemirror/commands";
import { openDialog } from "../shell/dialog";
import { tell } from "../shell/notices";
import { part, partOf } from "../shell/part";
import { download, fileNameOf } from "../work/files";
import { encodeLink } from "../work/link";
import { setLink } from "./address";
import type { Desk } from "./desk";
import { orWarn } from "./opener";

/** Chat programs and mail cut longer ones. */
const LONG_LINK = 4000;

export async function share(desk: Desk): Promise<void> {
  const { state } = desk.view;
  const fragment = await orWarn(encodeLink(desk.work));
  if (fragment === undefined) return;
  if (desk.view.state.doc !== state.doc) return share(desk);
  const link = setLink(fragment);

  const field = partOf(HTMLInputElement, "link");
  field.value = link;
  part("long-link").hidden = link.length <= LONG_LINK;
  part("link-status").textContent = (await copy(link)) ? "The link is copied." : "Copy this link.";
  openDialog(partOf(HTMLDialogElement, "sharing"));
  field.focus();
  field.select();
}

export async function copyText(desk: Desk): Promise<void> {
  if (await copy(desk.work.text)) return tell("The text is copied.");
  selectAll(desk.view);
  desk.view.focus();
  tell("This page may not use the clipboard. The text is selected for you to copy.");
}

export function downloadText({ work }: Desk): void {
  download(fileNameOf(work), work.text);
}

/** A page that is served over plain HTTP has no clipboard. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
