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
    <link rel="stylesheet" href="${asset("page.css")}">
    <link rel="stylesheet" href="${asset("graph.css")}">
  </head>
  <body>
    <header>
      <h1 id="function"></h1>
      <div role="group" aria-label="Content">
        <button id="cfg" aria-pressed="true" title="Control-flow graph">Flow</button>
        <button id="dominators" aria-pressed="false" title="Dominator tree">Dominators</button>
      </div>
      <button id="code" aria-pressed="true" title="Show each block's instructions">Code</button>
      <div role="group" aria-label="Zoom">
        <button id="zoom-out" aria-label="Zoom out" title="Zoom out (-)">−</button>
        <button id="fit" title="Show the whole graph (0)">Fit</button>
        <button id="zoom-in" aria-label="Zoom in" title="Zoom in (+)">+</button>
      </div>
      <button id="export" title="Save the graph as an SVG file">Export</button>
    </header>
    <main id="viewport" tabindex="0" aria-label="Graph">
      <svg id="canvas"><g id="stage"></g></svg>
    </main>
    <footer>
      <ul id="problems" aria-label="Problems"></ul>
      <p id="status" role="status"></p>
    </footer>
    <script nonce="${nonce}" src="${asset("webview.js")}"></script>
  </body>
</html>`;
}
