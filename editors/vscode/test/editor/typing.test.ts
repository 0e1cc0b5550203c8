/** With the default settings, what the user types is what they get. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Typist } from "./typist";
import { example, Workbench } from "./workbench";

const server = process.env.PHISCOPE;
assert.ok(server, "$PHISCOPE must be the path of a phiscope binary");

let editor: Workbench;

before(async () => {
  // Stands for another extension's claim to a file.
  editor = await Workbench.launch({ settings: { "files.associations": { "*.ir": "llvm-ir" } } });
  await editor.open(example("hypotenuse.ll"));
  await editor.expectSquiggles("warning", 1);
});
after(() => editor.close());

function scenario(name: string, actions: () => Promise<void>): void {
  test(name, () => editor.watch(name, actions));
}

const formatted = (text: string): string =>
  execFileSync(server, ["fmt", "-"], { input: text, encoding: "utf8" });

/** Types into an empty file, and expects that very text, which is also the formatter's. */
async function typeWhole(typist: Typist, text: string): Promise<void> {
  assert.equal(formatted(text), text);
  await typist.type(text);
  await typist.expectText(text);
}

/** A function whose last block holds `lines`. */
const llvm = (lines: string): string => `define void @f(i1 %cmp, i32 %t, i32 %i.next) {
entry:
  br i1 %cmp, label %loop.body, label %join
loop.body:
  br label %join
join:
  ${lines}
}
`;

const bril = (lines: string): string => `@main(go: bool, going: bool) {
.start:
  br go .fill .join;
.fill:
  jmp .join;
.join:
  ${lines}
}
`;

for (const name of ["gcd.ll", "fibonacci.bril"]) {
  scenario(`examples/${name}, typed key by key`, async () => {
    const text = readFileSync(example(name), "utf8");
    await typeWhole(await Typist.inEmptied(editor, example(name)), text);
  });
}

scenario("cases, exceptions, comments, and numbered and quoted labels", async () =>
  typeWhole(
    await Typist.inNewFile(editor, "ll"),
    `%T = type {
  i32
}
@s = constant [3 x i8] c"{;["
define void @f(i8 %x) personality ptr @p { ; note:
  switch i8 %x, label %1 [ ; cases
    i8 0, label %"a: b"
  ]

1: ; by default {
  invoke void @f(i8 0)
          to label %"a: b" unwind label %pad

  ; note:
  ; more
pad:
  %e = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %e
"a: b":
  switch i8 %x, label %1 [
    i8 1, label %1
  ]
}
!0 = !DIFile(filename: "a",
        directory: "b")
!1 = !{!0}
`,
  ),
);

scenario("Bril's characters, comments and labels", async () =>
  typeWhole(
    await Typist.inNewFile(editor, "bril"),
    `@brace(p: ptr<char>): char { # note:
  c: char = const '{'; # it's a brace

.one: # falls through {
.two.b:
  # c (still)
  ret c;
}
`,
  ),
);

scenario("a function that is typed above another leaves that one as it is", async () => {
  const below = llvm("ret void");
  const typed = "define void @g() {\nentry:\n  br label %end\nend:\n  ret void\n}";
  const typist = await Typist.inNewFile(editor, "ll", `|\n${below}`);
  await typist.type(typed);
  await typist.expectText(`${typed}\n${below}`);
});

scenario("a debug record and a second clause are indented when their lines end", async () => {
  const pad = "%e = landingpad i8\n          cleanup\n";
  const typist = await Typist.inNewFile(editor, "ll", llvm(`${pad}  |`));
  const clause = `${pad}          catch ptr null\n`;
  await typist.type("catch ptr null\n");
  await typist.expectText(llvm(`${clause}  `));
  await typist.type("#dbg_value(i8 %e, !1, !2, !3)\n");
  await typist.expectText(llvm(`${clause}    #dbg_value(i8 %e, !1, !2, !3)\n  `));
});

scenario("the line after a wrapped call starts where the call did", async () => {
  const call = "call void @f(\n    i1 %cmp, i32 0,\n    i32 1)\n";
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  await typist.type(call);
  await typist.expectColumn(3);
  await typist.type("\n");
  await typist.expectText(llvm(`${call}\n  `));
});

for (const extension of ["ll", "ir"]) {
  scenario(`Enter ends the line and accepts nothing, in a .${extension} file`, async () => {
    const branch = "br i1 %c, label %loop.body, label %loop";
    const typist = await Typist.inNewFile(editor, extension, llvm("|"));
    await typist.typeUntilOffered("%s = add i32 %t, %i", "%i.next");
    await typist.typeUntilOffered(`\n${branch}`, "%loop.body");
    await typist.typeUntilOffered("\nloop:\nret void", "void");
    await typist.type("\n");
    await typist.expectText(llvm(`%s = add i32 %t, %i\n  ${branch}\nloop:\n  ret void\n  `));
  });
}

scenario("no punctuation accepts a suggestion", async () => {
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  await typist.typeUntilOffered("call void @f(i1 %c", "%cmp");
  await typist.typeUntilOffered(", i32 %i", "%i.next");
  await typist.typeUntilOffered(" , i32 %i.n", "%i.next");
  await typist.typeUntilOffered(")\nbr label %loop", "%loop.body");
  await typist.typeUntilOffered(";\nloop", "loop");
  await typist.type(":");
  await typist.expectText(llvm("call void @f(i1 %c, i32 %i , i32 %i.n)\n  br label %loop;\nloop:"));
});

scenario("in Bril neither Enter nor punctuation accepts a suggestion", async () => {
  const typist = await Typist.inNewFile(editor, "bril", bril("|"));
  await typist.typeUntilOffered("br goi", "going");
  await typist.typeUntilOffered(" .fi", ".fill");
  await typist.typeUntilOffered(" .jo", ".join");
  await typist.typeUntilOffered(";\n.jo:\nprint goi", "going");
  await typist.type("\n");
  await typist.expectText(bril("br goi .fi .jo;\n.jo:\n  print goi\n  "));
});

scenario("a label goes to the margin, however the file is indented", async () => {
  for (const blanks of ["    ", "\t", "        "]) {
    const above = `define void @f() {\n${blanks}call void @f()\n${blanks}br label %loop`;
    const typist = await Typist.inNewFile(editor, "ll", `${above}|\n}\n`);
    await typist.type("\nloop:\nret void");
    await typist.expectText(`${above}\nloop:\n  ret void\n}\n`);
  }
});

scenario("Tab accepts a suggestion", async () => {
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  await typist.typeUntilOffered("br label %lo", "%loop.body");
  await typist.press("Tab");
  await typist.expectText(llvm("br label %loop.body"));
});

scenario("the Phi snippet writes a result only where there is none", async () => {
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  await typist.insertSnippet("%i = phi", "Phi");
  await typist.press("Escape", "End");
  await typist.insertSnippet("\nphi", "Phi");
  const phi = "phi i32 [ 0, %entry ], [ %next, %latch ]";
  await typist.expectText(llvm(`%i = ${phi}\n  %value = ${phi}`));
});

scenario("in a snippet Tab moves on, Shift+Enter accepts, and Enter leaves it", async () => {
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  await typist.insertSnippet("br", "Branch");
  await typist.typeUntilOffered("cmp", "%cmp");
  await typist.typeUntilOffered("\tloop", "%loop.body");
  await typist.typeUntilOffered("\tjo", "%join");
  await typist.press("Shift+Enter");
  await typist.typeUntilOffered("\nloop:\nunreach", "unreachable");
  await typist.press("Tab");
  await typist.expectText(llvm("br i1 %cmp, label %loop, label %join\nloop:\n  unreachable"));
});

scenario("in a snippet Shift+Tab goes back, and accepts nothing", async () => {
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  await typist.insertSnippet("br", "Branch");
  await typist.typeUntilOffered("\tloop", "%loop.body");
  await typist.press("Shift+Tab");
  await typist.type("c");
  await typist.expectText(llvm("br i1 %c, label %loop, label %else"));
});

scenario("snippets of several lines are laid out as the formatter would", async () => {
  const typist = await Typist.inNewFile(editor, "ll");
  await typist.press("Control+Space");
  await typist.insertSnippet("", "Function");
  await typist.type("{ i8 }\tcount\ti32 %n\tzeroinitializer\t");
  await typist.insertSnippet("loop", "Counted loop");
  await typist.type("\tk\t\t\t\t\t\t");
  await typist.insertSnippet("switch", "Switch");
  const text = `define { i8 } @count(i32 %n) {
entry:
  br label %head
head:
  %k = phi i32 [ 0, %entry ], [ %k.next, %body ]
  %k.more = icmp slt i32 %k, %n
  br i1 %k.more, label %body, label %done
body:
  %k.next = add i32 %k, 1
  br label %head
done:
  switch i32 %value, label %otherwise [
    i32 0, label %case
  ]
  ret { i8 } zeroinitializer
}`;
  assert.equal(formatted(text), `${text}\n`);
  await typist.expectText(text);
});

scenario("Bril's snippets fit their places, and Tab moves on in them", async () => {
  const typist = await Typist.inNewFile(editor, "bril", bril("|"));
  await typist.insertSnippet("x: int = phi", "Phi");
  await typist.insertSnippet("a\tstart\tb\tfill\t\ny: int = const", "Constant");
  await typist.insertSnippet("7\t\nbr", "Branch");
  await typist.typeUntilOffered("goi", "going");
  await typist.typeUntilOffered("\tfi", ".fill");
  await typist.type("\tjoin");
  await typist.expectText(
    bril("x: int = phi a .start b .fill;\n  y: int = const 7;\n  br goi .fi .join;"),
  );
});

scenario("a phi's entries are offered unasked, and nothing beside them", async () => {
  const typist = await Typist.inNewFile(editor, "ll", llvm("|"));
  const entries = ["[ …, %entry ], [ …, %loop.body ]"];
  await typist.type("%i = phi i32 ");
  await typist.expectSuggestions(entries);
  await typist.press("Escape");
  await typist.expectSuggestions([]);
  await typist.press("Control+Space");
  await typist.expectSuggestions(entries);
  await typist.type("\t0\t%t\t");
  await typist.expectText(llvm("%i = phi i32 [ 0, %entry ], [ %t, %loop.body ]"));
});

scenario("so are those of a Bril phi", async () => {
  const typist = await Typist.inNewFile(editor, "bril", bril("|"));
  await typist.type("x: bool = phi ");
  await typist.expectSuggestions(["… .start … .fill"]);
  await typist.type("\tgo\tgoing\t;");
  await typist.expectText(bril("x: bool = phi go .start going .fill;"));
});

scenario("a function that is pasted into an untitled tab gets its language", async () => {
  const from = (start: string, name: string): string => {
    const text = readFileSync(example(name), "utf8");
    return text.slice(text.indexOf(`\n${start}`) + 1);
  };
  const pastes = [
    { text: from("define", "gcd.ll"), language: "LLVM IR" },
    { text: `; Function Attrs: nounwind\n${from("define", "gcd.ll")}`, language: "LLVM IR" },
    { text: from("@main", "fibonacci.bril"), language: "Bril" },
  ];
  for (const { text, language } of pastes) {
    await editor.run("File: New Untitled Text File");
    await editor.expectLanguage("Plain Text");
    await editor.paste(text);
    await editor.expectLanguage(language);
  }
});

test("the user's settings for a language bring VS Code's own habits back", async (context) => {
  const habits = {
    "editor.acceptSuggestionOnEnter": "on",
    "editor.autoClosingBrackets": "languageDefined",
  };
  const own = await Workbench.launch({ settings: { "[llvm]": habits } });
  context.after(() => own.close());

  await own.watch(context.name, async () => {
    const typist = await Typist.inNewFile(own, "ll", llvm("|"));
    await own.expectSquiggles("error", 1);
    await typist.typeUntilOffered("call void @f(i1 %cm", "%cmp");
    await typist.press("Enter");
    await typist.expectText(llvm("call void @f(i1 %cmp)"));
  });
});
