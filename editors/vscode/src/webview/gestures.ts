/** Reads the mouse, the touchpad and the keyboard. */

export const ZOOM_STEP = 1.25;
const PAN_STEP = 60;
/** A press that moves by fewer pixels than this is still a click. */
const DRAG_THRESHOLD = 4;

export interface Controls {
  pan(x: number, y: number): void;
  zoom(factor: number, about?: { x: number; y: number }): void;
  fit(): void;
  /** A click or Enter on some part of the graph. */
  choose(target: EventTarget | null): void;
}

export function listenForGestures(viewport: HTMLElement, controls: Controls): void {
  listenToPointer(viewport, controls);
  viewport.addEventListener("wheel", (event) => onWheel(event, viewport, controls), {
    passive: false,
  });
  viewport.addEventListener("keydown", (event) => onKey(event, controls));
}

function listenToPointer(viewport: HTMLElement, controls: Controls): void {
  let press: { x: number; y: number; dragging: boolean } | undefined;

  viewport.addEventListener("pointerdown", (event) => {
    press = event.button === 0 ? { x: event.x, y: event.y, dragging: false } : undefined;
  });
  viewport.addEventListener("pointermove", (event) => {
    if (!press || event.buttons === 0) return;
    const [x, y] = [event.x - press.x, event.y - press.y];
    if (!press.dragging && Math.hypot(x, y) < DRAG_THRESHOLD) return;
    viewport.setPointerCapture(event.pointerId);
    press = { x: event.x, y: event.y, dragging: true };
    controls.pan(x, y);
  });
  viewport.addEventListener("click", (event) => {
    if (!press?.dragging) controls.choose(event.target);
    press = undefined;
  });
}

function onWheel(event: WheelEvent, viewport: HTMLElement, controls: Controls): void {
  event.preventDefault();
  // A pinch on a touchpad arrives as the wheel with Ctrl held.
  if (event.ctrlKey || event.metaKey) {
    const { x, y } = viewport.getBoundingClientRect();
    controls.zoom(ZOOM_STEP ** (-event.deltaY / 100), { x: event.x - x, y: event.y - y });
  } else if (event.shiftKey) {
    controls.pan(-(event.deltaX || event.deltaY), 0);
  } else {
    controls.pan(-event.deltaX, -event.deltaY);
  }
}

function onKey(event: KeyboardEvent, controls: Controls): void {
  const actions: Record<string, () => void> = {
    ArrowLeft: () => controls.pan(PAN_STEP, 0),
    ArrowRight: () => controls.pan(-PAN_STEP, 0),
    ArrowUp: () => controls.pan(0, PAN_STEP),
    ArrowDown: () => controls.pan(0, -PAN_STEP),
    "+": () => controls.zoom(ZOOM_STEP),
    "=": () => controls.zoom(ZOOM_STEP),
    "-": () => controls.zoom(1 / ZOOM_STEP),
    "0": () => controls.fit(),
    Enter: () => controls.choose(event.target),
    " ": () => controls.choose(event.target),
  };
  const action = actions[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
