/** Which part of the graph is on screen, and how large. */
import { centre, clamp, type Point, type Rect, type Size } from "./geometry";

const MIN_SCALE = 0.05;
const MAX_SCALE = 4;
/** A graph opens no smaller than this, even if it then does not fit. */
const READABLE_SCALE = 0.7;
/** Nor is a small graph blown up beyond this to fill the panel. */
const MAX_FIT_SCALE = 1.15;
const MARGIN = 24;

export class Camera {
  /** A point `p` of the graph is on screen at `offset + p * scale`. */
  private offset: Point = { x: 0, y: 0 };
  private scale = 1;

  constructor(
    private readonly screen: () => Size,
    private readonly apply: (transform: string) => void,
  ) {}

  /** Shows the whole graph if it can be read at that size, or else the part around `focus`. */
  open(graph: Size, focus: Rect | undefined): void {
    const screen = this.screen();
    this.scale = Math.max(this.fittingScale(graph), READABLE_SCALE);
    const middle = focus ? centre(focus) : { x: graph.width / 2, y: 0 };
    const place = (room: number, length: number, wanted: number): number => {
      const slack = room - length * this.scale;
      return slack >= 0 ? slack / 2 : clamp(room / 2 - wanted * this.scale, slack, 0);
    };
    this.moveTo(
      place(screen.width, graph.width, middle.x),
      place(screen.height, graph.height, middle.y),
    );
  }

  fit(graph: Size): void {
    const { width, height } = this.screen();
    this.scale = this.fittingScale(graph);
    this.moveTo((width - graph.width * this.scale) / 2, (height - graph.height * this.scale) / 2);
  }

  pan(x: number, y: number): void {
    this.moveTo(this.offset.x + x, this.offset.y + y);
  }

  /** Zooms about a point of the screen, which keeps showing the same point of the graph. */
  zoom(factor: number, about = centre({ x: 0, y: 0, ...this.screen() })): void {
    const ratio = clamp(this.scale * factor, MIN_SCALE, MAX_SCALE) / this.scale;
    this.scale *= ratio;
    this.moveTo(
      about.x - (about.x - this.offset.x) * ratio,
      about.y - (about.y - this.offset.y) * ratio,
    );
  }

  /** Keeps something still on screen that a new layout has moved in the graph. */
  track(before: Point, after: Point): void {
    this.pan((before.x - after.x) * this.scale, (before.y - after.y) * this.scale);
  }

  /** Pans just enough to show `rect`, or its top left corner if it is larger than the screen. */
  reveal(rect: Rect): void {
    const screen = this.screen();
    const shift = (offset: number, start: number, length: number, room: number): number => {
      const near = offset + start * this.scale;
      const far = near + length * this.scale;
      if (near >= 0 && far <= room) return 0;
      return Math.max(MARGIN - near, Math.min(0, room - MARGIN - far));
    };
    this.pan(
      shift(this.offset.x, rect.x, rect.width, screen.width),
      shift(this.offset.y, rect.y, rect.height, screen.height),
    );
  }

  private fittingScale(graph: Size): number {
    const { width, height } = this.screen();
    return clamp(Math.min(width / graph.width, height / graph.height), MIN_SCALE, MAX_FIT_SCALE);
  }

  private moveTo(x: number, y: number): void {
    this.offset = { x, y };
    this.apply(`translate(${x} ${y}) scale(${this.scale})`);
  }
}
