/** The texts that the user has worked on, in the browser's database. None is deleted unasked. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Work } from "./work";

/** Drafts outlive releases: a change of `Schema` needs a new version, and an upgrade that keeps them. */
const VERSION = 1;
const TITLE_LENGTH = 70;

/** What a menu shows of a draft, stored apart so that listing them reads no large text. */
export interface Entry {
  id: number;
  /** How often it was saved. */
  revision: number;
  /** Empty if the text is. */
  title: string;
  savedAt: number;
}

interface Schema extends DBSchema {
  entries: { key: number; value: Entry };
  works: { key: number; value: Work };
}

export interface Draft {
  entry: Entry;
  work: Work;
}

const deletions = new BroadcastChannel("phiscope.deletions");
let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  return (opening ??= openDB<Schema>("phiscope", VERSION, {
    upgrade(created) {
      created.createObjectStore("entries", { keyPath: "id" });
      created.createObjectStore("works", { autoIncrement: true });
    },
  }));
}

/** The newest first. */
export async function listDrafts(): Promise<Entry[]> {
  const entries = await (await database()).getAll("entries");
  return entries.filter(({ title }) => title !== "").sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadDraft(id: number): Promise<Draft | undefined> {
  const reading = (await database()).transaction(["entries", "works"]);
  const entry = await reading.objectStore("entries").get(id);
  const work = await reading.objectStore("works").get(id);
  return entry && work && { entry, work };
}

/** Saves over `known`, unless another tab has changed that: then both texts are kept. */
export async function saveDraft(work: Work, known: Entry | undefined): Promise<Entry> {
  const writing = (await database()).transaction(["entries", "works"], "readwrite");
  const write = async (): Promise<Entry> => {
    const stored = known && (await writing.objectStore("entries").get(known.id));
    const replaced = stored?.revision === known?.revision ? stored : undefined;
    const id = await writing.objectStore("works").put(work, replaced?.id);
    const entry = {
      id,
      revision: (replaced?.revision ?? 0) + 1,
      title: titleOf(work),
      savedAt: Date.now(),
    };
    await writing.objectStore("entries").put(entry);
    return entry;
  };
  const [entry] = await Promise.all([write(), writing.done]);
  return entry;
}

export async function deleteDraftsBut(kept: Entry | undefined): Promise<void> {
  const writing = (await database()).transaction(["entries", "works"], "readwrite");
  for (const id of await writing.objectStore("entries").getAllKeys()) {
    if (id === kept?.id) continue;
    await writing.objectStore("entries").delete(id);
    await writing.objectStore("works").delete(id);
  }
  await writing.done;
  deletions.postMessage(null);
}

/** A tab whose text was among those deleted has to save it again. */
export function onDeletionElsewhere(listener: () => void): void {
  deletions.addEventListener("message", listener);
}

/** Its file's name, or else the header of its first function, or else its first line. */
function titleOf({ name, text }: Work): string {
  const firstLine = /\S.*/.exec(text)?.[0];
  if (firstLine === undefined) return "";
  return (name ?? /^(define |@\S+ ?[({]).*/m.exec(text)?.[0] ?? firstLine).slice(0, TITLE_LENGTH);
}
