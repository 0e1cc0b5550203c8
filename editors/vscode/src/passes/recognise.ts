/** Finds pass logs among what the user opens, and gives them the language that the server serves. */
import { stat } from "node:fs/promises";
import { Disposable, languages, type TextDocument, type Uri, workspace } from "vscode";
import { isServed } from "../server";
import { fileHoldsBanner, holdsBanner, startsWithBanner } from "./banner";

/** A larger log is not worth analysing as a whole. The server lists its passes from the file. */
const MAX_SERVED_LENGTH = 8 * 2 ** 20;

/** What VS Code calls a file that it knows nothing about, and any `.log` file. */
const VAGUE_LANGUAGES = ["plaintext", "log"];

/** Output panels and the like hold no document of the user's. */
const SCHEMES = ["file", "untitled"];

export function claimLogs(): Disposable {
  // A new language closes and opens the same document, so a user's later choice is not undone.
  const formerLanguages = new WeakMap<TextDocument, string>();
  const consider = (document: TextDocument): void => {
    if (formerLanguages.has(document) || !shouldClaim(document)) return;
    formerLanguages.set(document, document.languageId);
    void languages.setTextDocumentLanguage(document, "llvm");
  };
  const releaseIfOutgrown = (document: TextDocument): void => {
    const former = formerLanguages.get(document);
    if (former === undefined || document.isUntitled || !isLarge(document)) return;
    formerLanguages.delete(document);
    void languages.setTextDocumentLanguage(document, former);
  };

  workspace.textDocuments.forEach(consider);
  return Disposable.from(
    workspace.onDidOpenTextDocument(consider),
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      // The whole text is searched after a reload or a paste, but not after each key.
      if (!document.isDirty || contentChanges.some(({ text }) => holdsBanner(text)))
        consider(document);
      releaseIfOutgrown(document);
    }),
  );
}

function shouldClaim(document: TextDocument): boolean {
  if (isServed(document) || !SCHEMES.includes(document.uri.scheme)) return false;
  if (document.isUntitled) return holdsBanner(document.getText());
  if (isLarge(document)) return false;
  // A page of notes or a script that quotes a dump keeps its own language.
  const isLog = VAGUE_LANGUAGES.includes(document.languageId) ? holdsBanner : startsWithBanner;
  return isLog(document.getText());
}

/** Whether to ask the server for the passes of the text in a tab. */
export async function mayBeLog(uri: Uri): Promise<boolean> {
  const document = documentAt(uri);
  if (document && isServed(document)) return holdsBanner(document.getText());
  if (uri.scheme !== "file") return false;
  if (document && !isLarge(document)) return holdsBanner(document.getText());
  // Extensions never get the document of a huge file. That of a small one is on its way.
  const file = await stat(uri.fsPath).catch(() => undefined);
  return file !== undefined && file.size > MAX_SERVED_LENGTH && fileHoldsBanner(uri.fsPath);
}

/** Whether the text is surely opened as a log, and is not a page of notes that quotes one. */
export function isOpenedAsLog(uri: Uri, isListed: boolean): boolean {
  const document = documentAt(uri);
  // A large one takes seconds to list, and the user should see that this has begun.
  return !document || isLarge(document) || (isListed && isServed(document));
}

function documentAt(uri: Uri): TextDocument | undefined {
  return workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

function isLarge(document: TextDocument): boolean {
  return document.offsetAt(document.lineAt(document.lineCount - 1).range.end) > MAX_SERVED_LENGTH;
}
