/** Runs the grammars through the tokenizer that VS Code uses. */
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";
import { EXTENSION_ROOT } from "../../scripts/bundle";

const registry = new Registry({
  onigLib: readFile(require.resolve("vscode-oniguruma/release/onig.wasm"))
    .then((wasm) => loadWASM(wasm))
    .then(() => ({ createOnigScanner, createOnigString })),
  loadGrammar: async (scope) => {
    const path = join(
      EXTENSION_ROOT,
      "languages",
      `${scope.replace("source.", "")}.tmLanguage.json`,
    );
    return parseRawGrammar(await readFile(path, "utf8"), path);
  },
});

/** Checks that each piece of the line is one token with the given scope. */
async function expectScopes(
  language: string,
  line: string,
  expected: Record<string, string>,
): Promise<void> {
  const grammar = await registry.loadGrammar(`source.${language}`);
  assert.ok(grammar);
  const { tokens } = grammar.tokenizeLine(line, INITIAL);
  const found = new Map(
    tokens.map((token) => [line.slice(token.startIndex, token.endIndex), token.scopes.at(-1)]),
  );
  for (const [text, scope] of Object.entries(expected)) {
    assert.equal(found.get(text), `${scope}.${language}`, `${text} in ${line}`);
  }
}

test("LLVM: an instruction's parts", () =>
  expectScopes("llvm", '  %add = tail call i32 @"a;b"(double -1.5e+00, ptr null), !dbg !7 ; add', {
    "%add": "variable.other.local",
    tail: "storage.modifier",
    call: "keyword.other.instruction",
    i32: "storage.type",
    '@"a;b"': "entity.name.function",
    "-1.5e+00": "constant.numeric",
    null: "constant.language",
    "!dbg": "entity.other.attribute-name",
    "; add": "comment.line.semicolon",
  }));

test("LLVM: a label may be spelt like an opcode", () =>
  expectScopes("llvm", "ret: br label %for.cond", {
    ret: "entity.name.type.label",
    br: "keyword.control",
    "%for.cond": "entity.name.type.label",
  }));

test("LLVM: a semicolon in a string starts no comment", () =>
  expectScopes("llvm", '@s = constant [2 x i8] c";\\00", align 1', {
    ";": "string.quoted.double",
    "\\00": "constant.character.escape",
    align: "storage.modifier",
  }));

test("Bril: an opcode is told from a variable by its place", async () => {
  await expectScopes("bril", "  print: ptr<int> = alloc add; # note", {
    print: "variable.other",
    "ptr<int>": "storage.type",
    alloc: "keyword.other.instruction",
    add: "variable.other",
    "# note": "comment.line.number-sign",
  });
  await expectScopes("bril", ".top: br x.1 .then .else;", {
    ".top:": "entity.name.type.label",
    br: "keyword.control",
    "x.1": "variable.other",
    ".then": "entity.name.type.label",
  });
});

test("Bril: a hash in a character starts no comment", () =>
  expectScopes("bril", "c: char = const '#';", { "'#'": "string.quoted.single" }));
