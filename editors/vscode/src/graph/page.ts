/** The panel's empty page. Nothing of the user's is in it: graphs arrive later, as messages. */
import { randomUUID } from "node:crypto";
import { Uri, type Webview } from "vscode";

export function emptyPage(webview: Webview, assets: Uri): string {
  const asset = (name: string): string =>
    webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;

  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" href="${asset("webview.css")}">
  </head>
  <body>
    <script nonce="${nonce}" src="${asset("webview.js")}"></script>
  </body>
</html>`;
}
