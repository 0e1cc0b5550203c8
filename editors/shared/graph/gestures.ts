/** Reads the mouse, the touchpad, fingers and the keyboard. */
import type { Point } from "./geometry";

export const ZOOM_STEP = 1.25;
const PAN_STEP = 60;
/** A press that moves by fewer pixels than this is still a click. */
const DRAG_THRESHOLD = 4;

export interface Controls {
  pan(x: number, y: number): void;
  zoom(factor: number, about?: Point): void;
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
  /** Where each finger, or the pressed mouse, was last seen. */
  const presses = new Map<number, Point>();
  let dragging = false;

  viewport.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) presses.clear();
    if (event.button === 0) presses.set(event.pointerId, { x: event.x, y: event.y });
    dragging = presses.size > 1;
  });
  viewport.addEventListener("pointermove", (event) => {
    const last = presses.get(event.pointerId);
    if (!last || event.buttons === 0) return;
    if (!dragging && distance(event, last) < DRAG_THRESHOLD) return;
    dragging = true;
    viewport.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { x: event.x, y: event.y });

    const other = [...presses].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) controls.pan(event.x - last.x, event.y - last.y);
    else
      controls.zoom(
        distance(event, other) / Math.max(distance(last, other), 1),
        within(viewport, other),
      );
  });
  viewport.addEventListener("pointerup", (event) => presses.delete(event.pointerId));
  viewport.addEventListener("click", (event) => {
    if (!dragging) controls.choose(event.target);
    dragging = false;
  });
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function within(viewport: HTMLElement, onScreen: Point): Point {
  const { x, y } = viewport.getBoundingClientRect();
  return { x: onScreen.x - x, y: onScreen.y - y };
}

function onWheel(event: WheelEvent, viewport: HTMLElement, controls: Controls): void {
  event.preventDefault();
  // A pinch on a touchpad arrives as the wheel with Ctrl held.
  if (event.ctrlKey || event.metaKey) {
    controls.zoom(ZOOM_STEP ** (-event.deltaY / 100), within(viewport, event));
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
