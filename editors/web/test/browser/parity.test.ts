import { expectSoon } from "@phiscope/shared/tooling/browser";
import assert from "node:assert/strict";
import type { Change, Check, FromWorker } from "../../src/analysis/protocol";
import { encodeLink } from "../../src/work/link";
import { allCases, type Case, type Said, saidByCommand } from "./file-tests";
import { visits } from "./playground";

/** A case takes a hundred times longer on the screen than in the worker. */
const ON_SCREEN_ONE_IN = 25;

const visit = visits();
const cases = allCases();
const expected = saidByCommand(cases);

/** Runs in the page, with a second worker of the page's own kind. */
async function saidByWorker({ url, cases }: { url: string; cases: Case[] }): Promise<Said[][]> {
  const worker = new Worker(url);
  const client = {
    send(request: object): Promise<unknown> {
      worker.postMessage({ document: 0, ...request });
      return new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
          if (data.kind === "answer") resolve(JSON.parse(data.json));
          if (data.kind === "failure") reject(new Error(data.reason));
        };
      });
    },
  };
  const all: Said[][] = [];
  for (const { text, settings } of cases) {
    await client.send({ kind: "open", text, settings });
    const { problems } = (await client.send({ kind: "ask", question: { kind: "check" } })) as Check;
    const said: Said[] = [];
    for (const { id, code, severity, message, range, related } of problems.sort(
      (a, b) => a.id - b.id,
    )) {
      const fixes = (await client.send({
        kind: "ask",
        question: { kind: "fixes", problem: id },
      })) as Change[];
      if (severity !== "hint") said.push({ code, severity, message, range, related, fixes });
    }
    all.push(said);
  }
  return all;
}

visit("the worker's diagnostics and fixes equal the command's on every file test", async (it) => {
  assert.ok(cases.length > 2000 && expected.flat().length > 1000);
  await it.open();
  const said = await it.page.evaluate(saidByWorker, {
    url: it.analysis().url(),
    cases,
  });
  cases.forEach(({ name }, index) =>
    assert.deepEqual({ name, said: said[index] }, { name, said: expected[index] }),
  );
});

visit("and the list shows them", async (it) => {
  await it.open();
  for (const [index, { text, settings }] of cases.entries()) {
    if (index % ON_SCREEN_ONE_IN !== 0) continue;
    const errorsFirst =
      expected[index]?.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, 20) ?? [];
    const words = errorsFirst.flatMap(({ message, fixes }) => [
      message,
      ...fixes.map(({ title }) => title),
    ]);
    await it.page.goto(`${it.url}#${await encodeLink({ text, settings, name: null })}`);
    await expectSoon(
      async () => (await it.texts("#editor .cm-line")).slice(0, 3),
      text.split("\n").slice(0, 3),
    );
    await it.checked();
    await expectSoon(
      () => it.texts("li.card :is(.message, .title)"),
      words.map((it) => it.replaceAll("`", "")),
    );
  }
});
