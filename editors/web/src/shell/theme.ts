/** Light or dark: as the system is, until the user chooses. */
import { part } from "./part";

const KEY = "phiscope.theme";

export function setUpTheme(): void {
  const { dataset } = document.documentElement;
  ifStorageIsAllowed(() => (dataset.theme = localStorage.getItem(KEY) ?? "system"));
  part("theme").onclick = () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const opposite = system === "dark" ? "light" : "dark";
    const theme = (dataset.theme = dataset.theme === opposite ? "system" : opposite);
    ifStorageIsAllowed(() => localStorage.setItem(KEY, theme));
  };
}

function ifStorageIsAllowed(use: () => unknown): void {
  try {
    use();
  } catch {
    // The choice then lasts for this visit.
  }
}
