/** Short messages at the foot of the window. */
import { html, withCode } from "@phiscope/shared/dom";
import { part } from "./part";

const PASSING_MS = 4000;
const OFFER_MS = 12_000;

export interface Offer {
  title: string;
  run(): void;
}

/** Of each topic, only the last notice is shown. */
const shown = new Map<string, HTMLElement>();

/** It goes away by itself. */
export function tell(text: string, offer?: Offer): void {
  const notice = show("news", text, offer);
  notice.role = "status";
  setTimeout(
    () => notice.matches(":focus-within") || notice.remove(),
    offer ? OFFER_MS : PASSING_MS,
  );
}

/** It stays until it is closed or withdrawn. */
export function warn(topic: string, text: string, offer?: Offer): void {
  show(topic, text, offer).role = "alert";
}

export function withdraw(topic: string): void {
  shown.get(topic)?.remove();
}

function show(topic: string, text: string, offer: Offer | undefined): HTMLElement {
  const accept = (): void => {
    notice.remove();
    offer?.run();
  };
  const notice: HTMLElement = html(
    "div",
    { className: "notice" },
    html("p", {}, ...withCode(text)),
    offer && html("button", { className: "outlined", onclick: accept }, offer.title),
    html("button", { ariaLabel: "Close this message", onclick: () => notice.remove() }, "✕"),
  );
  withdraw(topic);
  shown.set(topic, notice);
  part("notices").append(notice);
  return notice;
}
