/** Lays a scene out with the widths that a browser gives its texts. It works in a worker too. */
import { type Layout, layOut } from "./layout";
import type { Scene } from "./scene";

export function arrange(scene: Scene, font: string): Layout {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) throw new Error("Text cannot be measured without a canvas");
  context.font = font;
  return layOut(scene, (text) => Math.ceil(context.measureText(text).width));
}
