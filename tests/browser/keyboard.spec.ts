import { RIGHT, SMALL } from '../support/small-assignment.ts';
import { button, editor, expect, expectCheck, linkTo, test } from './fixtures.ts';
import { SHELL_RUN } from './sample-runs.ts';
import { tabTo } from './tab-to.ts';

// every-step.spec.ts does the same for the lessons, and timed-runs.spec.ts for a timed run.
test.describe('by keyboard alone', () => {
  async function press(page, target) {
    await tabTo(page, target);
    await page.keyboard.press('Enter');
  }
  async function type(page, target, text) {
    await tabTo(page, target);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }
  const link = (page, name) => page.getByRole('link', { name });
  const linkBox = (page) => page.getByRole('textbox', { name: 'Link', exact: true });

  test('an assignment is begun, sent, handed in and marked', async ({ page }) => {
    const exercise = { ...SMALL.steps[0], code: { ...SMALL.code, ...SMALL.steps[0].code } };
    await page.goto(linkTo(exercise));
    await press(page, button(page, 'Edit a copy in the playground'));
    await expect(button(page, 'Undo')).toBeVisible();
    // The teacher's door leaves that draft as it is.
    await page.goto('#/play?teach');
    await press(page, button(page, 'Make this its first step'));
    await expect(page.getByRole('heading', { name: 'An assignment' })).toBeFocused();
    await press(page, button(page, 'Share'));
    await page.goto(await linkBox(page).inputValue());

    await type(page, editor(page, 'double.ts'), RIGHT[0]['double.ts']);
    await press(page, button(page, 'Hand in'));
    await type(page, page.getByLabel('Your name'), 'Ana');
    const answer = await linkBox(page).inputValue();

    await page.goto('#/play?teach');
    await press(page, link(page, 'Mark the class'));
    await press(page, button(page, 'Use the playground’s'));
    await type(page, page.getByLabel('Or paste links'), answer);
    await press(page, button(page, 'Mark'));
    await press(page, link(page, 'passed'));
    await press(page, link(page, 'The whole class'));
    page.once('dialog', (question) => question.accept());
    await press(page, button(page, 'Remove Ana'));
    await expect(page.getByRole('table')).toHaveCount(0);
  });

  test('a command rule is checked, a shell run is read, and a system is chosen', async ({
    page,
  }) => {
    await page.goto('#/gauntlet/commands');
    const rule = `export const decide = (line) => (/^ls ~/.test(line) ? 'allow' : 'ask');`;
    await type(page, editor(page, 'commands.ts'), rule);
    await page.keyboard.press('ControlOrMeta+Enter');
    await expectCheck(page, 'failed');
    await tabTo(page, page.getByRole('region', { name: 'Results' }).getByRole('link').first());

    await page.goto(SHELL_RUN);
    await expect(page.getByLabel('System')).toBeVisible();
    await press(page, button(page, 'Run'));
    await expect(page.locator('[data-run=done]')).toBeAttached();
    await tabTo(
      page,
      page.getByRole('tablist', { name: 'Details' }).getByRole('tab', { selected: true }),
    );
    await page.keyboard.press('Home');
    await tabTo(page, page.getByRole('listbox', { name: 'Timeline' }));
    await page.keyboard.press('Home');
    await expect(page.locator('.turn')).toContainText('python3');
    await page.reload();
    await tabTo(page, page.getByLabel('System'));
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('Names that differ only in case')).toBeVisible();
  });
});
