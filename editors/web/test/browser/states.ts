/** The states of the page that are worth a look, each reached from the first screen. */
import type { Playground } from "./playground";

const PASTED = `define i32 @first(ptr %list) #0 !dbg !7 {
  %2 = load %struct.node, ptr %list, align 8, !tbaa !12
  %3 = call i32 @weigh(ptr %list), !dbg !15
  ret i64 %3
}
`;

async function example(it: Playground, title: string): Promise<void> {
  await it.choose("Examples", title);
  await it.page.getByRole("menu").waitFor({ state: "detached" });
  await it.checked();
}

export const STATES: Record<string, (it: Playground) => Promise<unknown>> = {
  first: (it) => it.page.locator(".edge.error").waitFor({ state: "attached" }),
  async fixed(it) {
    await it.page.locator(".fix").first().click();
    await it.page.locator(".all-clear").waitFor();
  },
  examples: (it) => it.button("Examples").click(),
  async dominators(it) {
    await example(it, "does not dominate");
    await it.button("Dominators").click();
  },
  async explanation(it) {
    await it.button(/^Explain/).click();
    await it.page.locator("#rule article").waitFor();
  },
  async actions(it) {
    await it.moveTo("%total = phi");
    await it.press("Control+.");
    await it.page.getByRole("menu").waitFor();
  },
  async hover(it) {
    await it.moveTo("%total = phi");
    await it.press("Control+i");
    await it.page.locator(".description").waitFor();
  },
  async completion(it) {
    await it.moveTo("%step = add");
    await it.press("End", "Enter");
    await it.page.keyboard.type("%x = mul i32 %", { delay: 20 });
    await it.page.getByRole("listbox").waitFor();
  },
  async rename(it) {
    await it.moveTo("%more");
    await it.press("F2");
    await it.page.getByLabel("New name").waitFor();
  },
  pasted: (it) => it.paste(PASTED),
  bril: (it) => example(it, "Bril"),
  async passes(it) {
    await example(it, "Which pass");
    await it.button(/First invalid/).waitFor();
  },
  async diff(it) {
    await example(it, "Which pass");
    await it.button(/PromotePass/).click();
    await it.page.locator(".block.changed").first().waitFor({ state: "attached" });
  },
  async empty(it) {
    await it.paste(PASTED);
    await it.choose("File", "New");
    await it.button("Go back to it").waitFor();
  },
  async files(it) {
    await it.paste(PASTED);
    await example(it, "assigned twice");
    await it.button("File").click();
    await it.page.getByRole("menu").waitFor();
  },
  async share(it) {
    await it.button("Share").click();
    await it.page.locator("#sharing").waitFor();
  },
  about: (it) => it.choose("Help", "Keys"),
  async damaged(it) {
    await it.open(`${it.url}#v1=eJxLy`);
    await it.page.getByRole("alert").waitFor();
  },
};
