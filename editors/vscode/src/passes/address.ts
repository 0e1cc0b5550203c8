/** The URIs of the two sides of a pass's diff. Each says all that is needed to make its text. */
import { type Tab, TabInputText, TabInputTextDiff, Uri } from "vscode";
import type { RowName } from "@phiscope/shared/passes/listing";
import type { Side } from "@phiscope/shared/passes/protocol";

export const SCHEME = "phiscope-pass";

/** These give the sides their languages. That of `before` is coloured but not served. */
const EXTENSIONS: Record<Side, string> = { before: "ll-before", after: "ll" };

export interface Address {
  log: Uri;
  row: RowName;
}

export function uriOf({ log, row }: Address, side: Side): Uri {
  return Uri.from({
    scheme: SCHEME,
    path: `/${side} ${row.pass.replace(/[^\w -]+/g, "")}.${EXTENSIONS[side]}`,
    query: Buffer.from(JSON.stringify([log.toString(), row])).toString("base64url"),
  });
}

export function addressOf(uri: Uri): Address | undefined {
  if (uri.scheme !== SCHEME) return undefined;
  const [log, row] = JSON.parse(Buffer.from(uri.query, "base64url").toString()) as [
    string,
    RowName,
  ];
  return { log: Uri.parse(log), row };
}

export function sideOf(uri: Uri): Side {
  return uri.path.endsWith(EXTENSIONS.before) ? "before" : "after";
}

/** The text that a tab shows; of a diff, the right side. */
export function uriIn(tab: Tab | undefined): Uri | undefined {
  if (tab?.input instanceof TabInputText) return tab.input.uri;
  return tab?.input instanceof TabInputTextDiff ? tab.input.modified : undefined;
}

export function addressIn(tab: Tab | undefined): Address | undefined {
  const uri = uriIn(tab);
  return uri && addressOf(uri);
}
