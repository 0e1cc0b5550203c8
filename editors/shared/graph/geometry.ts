/** Plane figures, and the measurements on which layout and drawing have to agree. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are the top left corner. */
export type Rect = Point & Size;

export const LINE_HEIGHT = 16;
export const TITLE_HEIGHT = 24;
export const BOX_PADDING = { x: 9, y: 5 };
export const CAPTION_PADDING = { x: 5, y: 2 };
export const ARROWHEAD = { length: 9, halfWidth: 4.5 };

export function centre(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
