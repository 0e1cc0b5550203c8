import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera } from "../graph/camera";

/** A camera on a screen of 400 by 300, and the last transform that it applied. */
function watched(): { camera: Camera; transform: () => string } {
  let last = "";
  const camera = new Camera(
    () => ({ width: 400, height: 300 }),
    (transform) => (last = transform),
  );
  return { camera, transform: () => last };
}

test("a graph that fits opens whole and centred", () => {
  const { camera, transform } = watched();
  camera.open({ width: 200, height: 300 }, undefined);
  assert.equal(transform(), "translate(100 0) scale(1)");
});

test("a tall graph opens readable, around the focus, and Fit shows all of it", () => {
  const { camera, transform } = watched();
  const graph = { width: 200, height: 3000 };
  camera.open(graph, { x: 0, y: 990, width: 200, height: 20 });
  assert.equal(transform(), "translate(130 -550) scale(0.7)");
  camera.fit(graph);
  assert.equal(transform(), "translate(190 0) scale(0.1)");
});

test("zooming leaves the point under the pointer where it is", () => {
  const { camera, transform } = watched();
  camera.zoom(2, { x: 100, y: 50 });
  assert.equal(transform(), "translate(-100 -50) scale(2)");
});

test("revealing moves only along the axis on which the box is out of sight", () => {
  const { camera, transform } = watched();
  camera.reveal({ x: 10, y: 500, width: 100, height: 50 });
  assert.equal(transform(), "translate(0 -274) scale(1)");
});
