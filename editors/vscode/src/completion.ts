/** Keeps suggestions coming when keys follow each other faster than the server answers. */
import {
  type CompletionContext,
  type CompletionItem,
  type CompletionList,
  CompletionTriggerKind,
  Range,
} from "vscode";
import type { Middleware } from "vscode-languageclient";

const FOR_A_WORD: CompletionContext = {
  triggerKind: CompletionTriggerKind.Invoke,
  triggerCharacter: undefined,
};

/**
 * VS Code asks for no suggestions while it awaits an answer. That answer is empty if an edit made
 * the server drop the request, or if the request was for a space. So a word that was typed in the
 * meantime would bring up nothing, unless it is asked about here.
 */
export const provideCompletionItem: NonNullable<Middleware["provideCompletionItem"]> = async (
  document,
  position,
  context,
  token,
  next,
) => {
  let version = document.version;
  let answer = await next(document, position, context, token);
  while (!itemsOf(answer).length && document.version !== version) {
    if (token.isCancellationRequested || !document.getWordRangeAtPosition(position)) break;
    version = document.version;
    answer = await next(document, position, FOR_A_WORD, token);
    // VS Code adds the letters typed since `position` to each range, which must not hold them twice.
    for (const item of itemsOf(answer)) {
      if (item.range instanceof Range) item.range = item.range.with({ end: position });
    }
  }
  return answer;
};

function itemsOf(answer: CompletionItem[] | CompletionList | null | undefined): CompletionItem[] {
  return Array.isArray(answer) ? answer : (answer?.items ?? []);
}
