import { expect } from './fixtures.ts';

/** Reaches a control by Tab or Shift+Tab alone, as someone with no pointer must. */
export async function tabTo(page, target) {
  await expect(target).toBeVisible();
  const element = await target.elementHandle();
  let key;
  for (let presses = 0; presses < 400; presses++) {
    const { isThere, isPast, inEditor } = await element.evaluate((wanted) => {
      const focused = document.activeElement;
      return {
        isThere: wanted === focused,
        isPast: wanted.compareDocumentPosition(focused) === Node.DOCUMENT_POSITION_FOLLOWING,
        inEditor: focused.classList.contains('cm-content'),
      };
    });
    if (isThere) return;
    if (inEditor) await page.keyboard.press('Escape');
    await page.keyboard.press((key ??= isPast ? 'Shift+Tab' : 'Tab'));
  }
  throw new Error(`Tab never reached ${target}`);
}
