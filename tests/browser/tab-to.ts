import { expect } from './fixtures.ts';

/** Reaches a control by Tab alone, as someone with no pointer must. */
export async function tabTo(page, target) {
  await expect(target).toBeVisible();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 400; presses++) {
    const focus = await element.evaluate((wanted) =>
      wanted === document.activeElement ? 'here' : document.activeElement.className,
    );
    if (focus === 'here') return;
    if (String(focus).includes('cm-content')) await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${target}`);
}
