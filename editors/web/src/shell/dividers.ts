/** The lines between the panes, which a drag or the arrow keys move. */
import { part } from "./part";

const LEAST_PERCENT = 15;
const STEPS: Record<string, number> = { ArrowLeft: -5, ArrowUp: -5, ArrowRight: 5, ArrowDown: 5 };

export function setUpDividers(): void {
  setUp("column-divider", ({ x }, { left, width }) => (x - left) / width);
  setUp("row-divider", ({ y }, { top, height }) => (y - top) / height);
}

/** The stylesheet has a property of the divider's name. */
function setUp(id: string, shareOf: (pointer: PointerEvent, panes: DOMRect) => number): void {
  const divider = part(id);
  const panes = part("panes");
  const moveTo = (wanted: number): void => {
    const percent = Math.min(Math.max(wanted, LEAST_PERCENT), 100 - LEAST_PERCENT);
    divider.ariaValueNow = percent.toFixed();
    panes.style.setProperty(`--${id}`, `${percent}%`);
  };
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = (event) => {
    if (divider.hasPointerCapture(event.pointerId))
      moveTo(100 * shareOf(event, panes.getBoundingClientRect()));
  };
  divider.onkeydown = ({ key }) => {
    const step = STEPS[key];
    if (step) moveTo(Number(divider.ariaValueNow) + step);
  };
}
