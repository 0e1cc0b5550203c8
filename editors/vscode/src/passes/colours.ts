/** Only one side of a diff is served, and its semantic colours would make equal lines look unequal. */
import type { Middleware } from "vscode-languageclient";
import { SCHEME } from "./address";

export const plainColoursInDiffs: Middleware = {
  provideDocumentSemanticTokens: (document, token, next) =>
    document.uri.scheme === SCHEME ? null : next(document, token),
  provideDocumentRangeSemanticTokens: (document, range, token, next) =>
    document.uri.scheme === SCHEME ? null : next(document, range, token),
};
