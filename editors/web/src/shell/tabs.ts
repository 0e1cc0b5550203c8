/** The tabs above the lists: problems, and for a log its passes. */
import { part } from "./part";

const TABS = ["problems", "passes"] as const;

export type Tab = (typeof TABS)[number];

export function setUpTabs(): void {
  for (const tab of TABS) {
    part(`${tab}-tab`).onclick = () => chooseTab(tab);
    part(`${tab}-tab`).onkeydown = ({ key }) => {
      const other = tab === "problems" ? "passes" : "problems";
      if (!["ArrowLeft", "ArrowRight"].includes(key) || part(`${other}-tab`).hidden) return;
      chooseTab(other);
      part(`${other}-tab`).focus();
    };
  }
}

export function chooseTab(chosen: Tab): void {
  for (const tab of TABS) {
    part(`${tab}-tab`).ariaSelected = String(tab === chosen);
    part(`${tab}-tab`).tabIndex = tab === chosen ? 0 : -1;
    part(`${tab}-list`).hidden = tab !== chosen;
  }
}
