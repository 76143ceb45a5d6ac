import { readdirSync, readFileSync } from "node:fs";
import { expect, type Site, test } from "./support/site.ts";

const FOLDER = "assets/lessons";

test.use({ viewport: { width: 800, height: 600 } });

/** Presses Tab until the focus is on the control. */
async function tabTo(site: Site, name: string) {
  const focused = () => site.control(name).evaluate((it) => it === document.activeElement);
  for (let stop = 0; stop < 60 && !(await focused()); ++stop) await site.press("Tab");
  expect(await focused(), name).toBe(true);
}

/** The start of a line of the lesson's file, up to its first fact. */
function wordsOf(step: string, keyword: string) {
  return new RegExp(`^${keyword} ([^[{\n][^{\n]*)`, "m").exec(step)?.[1]?.trim() ?? "";
}

for (const file of readdirSync(FOLDER)) {
  const id = file.replace(/^\d+-|\.txt$/g, "");
  const steps = readFileSync(`${FOLDER}/${file}`, "utf8").split("\nstep ").slice(1);

  test(
    `the lesson ${id} is taken to its end by keys alone`,
    { tag: id === "dfs" ? [] : "@slow" },
    async ({ site, page }) => {
      await site.visit(`#lesson.${id}`);
      const lesson = page.getByRole("group", { name: "Lesson" });
      for (const [index, step] of steps.entries()) {
        await expect(site.summary).toContainText(`${step.split("\n")[0]}.`);
        await expect(lesson).toContainText(wordsOf(step, "say"));
        if (index === 0) await tabTo(site, wordsOf(step, "do") || "Show me");
        if (/^walk /m.test(step)) {
          await site.control("Next step").waitFor();
          await tabTo(site, "Next step");
          await site.press("Enter");
          await tabTo(site, "Next");
        } else {
          await expect(lesson.getByRole("button").first()).toBeFocused();
          if (/^point /m.test(step)) await site.press("ArrowDown"); // To the board.
          await site.press("Enter");
          if (/^(ask|point) /m.test(step))
            await expect(site.summary).toHaveText(/^(Right|Not quite)/);
          await expect(lesson).toContainText(wordsOf(step, "then"));
        }
        await expect(site.control("Next")).toBeFocused();
        await site.press("Enter");
      }
      await expect(site.summary).toHaveText(/^Lesson complete/);
    },
  );
}
