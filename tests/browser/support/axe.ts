import axe from "axe-core";
import { expect, type Site } from "./site.ts";

const WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function expectNoViolation(site: Site, screen: string) {
  if (await site.page.evaluate(() => !("axe" in window))) await site.page.evaluate(axe.source);
  await site.drawn();
  const found = await site.page.evaluate(async (runOnly) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ runOnly });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_2_2_AA);
  expect.soft(found, screen).toEqual([]);
}
