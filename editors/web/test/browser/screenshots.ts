/** `npm run screenshots [STATE…]`: a picture of each state in `test-results`, wide and narrow, light and dark. */
import { PHONE, Site, WIDE } from "./playground";
import { STATES } from "./states";

/** For the graph, which waits for a pause. */
const SETTLE_MS = 700;

async function main(): Promise<void> {
  const wanted = process.argv.slice(2);
  const site = await Site.start();
  try {
    for (const [state, reach] of Object.entries(STATES)) {
      if (wanted.length > 0 && !wanted.includes(state)) continue;
      for (const [size, device] of Object.entries({ wide: WIDE, narrow: PHONE })) {
        const playground = await site.visitor(device);
        const { page } = playground;
        await playground.open();
        await reach(playground);
        for (const colorScheme of ["light", "dark"] as const) {
          await page.emulateMedia({ colorScheme });
          await page.waitForTimeout(SETTLE_MS);
          await page.screenshot({ path: `test-results/${state}-${size}-${colorScheme}.png` });
        }
        for (const mishap of playground.mishaps) console.error(`${state}, ${size}: ${mishap}`);
        await page.context().close();
      }
    }
  } finally {
    await site.close();
  }
}

void main();
