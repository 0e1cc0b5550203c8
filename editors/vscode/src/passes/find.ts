/** Lets the user pick a function by typing, since a log may have thousands. */
import { window } from "vscode";
import type { Group } from "@phiscope/shared/passes/listing";
import { titleOf } from "@phiscope/shared/passes/wording";

/** What a list to pick from would draw as an icon. A backslash before it keeps it text. */
const ICON = /\$\([a-z0-9-]+(~[a-z]+)?\)/gi;

export async function pickGroup(groups: Group[]): Promise<Group | undefined> {
  const items = groups.map((group) => ({
    group,
    label: asText(titleOf(group)),
    description: group.demangled === null ? undefined : asText(group.function ?? ""),
  }));
  const options = { placeHolder: "The function whose passes to show", matchOnDescription: true };
  return (await window.showQuickPick(items, options))?.group;
}

function asText(name: string): string {
  return name.replace(ICON, "\\$&");
}
