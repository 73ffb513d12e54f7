import { FULL } from '../support/depth.ts';
import { courses } from '../support/lessons.ts';
import { button, editor, expect, expectCheck, test } from './fixtures.ts';
import { tabTo } from './tab-to.ts';

const WAYS = {
  'by keyboard alone': {
    device: {},
    reach: tabTo,
    async press(page, target) {
      await tabTo(page, target);
      await page.keyboard.press('Enter');
    },
    async chooseTab(page, list, target) {
      if ((await target.getAttribute('aria-selected')) === 'true') return;
      await tabTo(page, list.getByRole('tab', { selected: true }));
      while ((await target.getAttribute('aria-selected')) !== 'true')
        await page.keyboard.press('ArrowRight');
    },
    async chooseRadio(page, group, target) {
      await tabTo(page, group.first());
      await page.keyboard.press('Space');
      while (!(await target.isChecked())) await page.keyboard.press('ArrowDown');
    },
    check: (page) => page.keyboard.press('ControlOrMeta+Enter'),
  },
  'on a phone': {
    device: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
    reach: (_, target) => target.tap(),
    press: (_, target) => target.tap(),
    chooseTab: (_, _list, target) => target.tap(),
    chooseRadio: (_, _group, target) => target.tap(),
    check: (page) => button(page, 'Check').tap(),
  },
};

async function answer(page, way, step) {
  const files = page.getByRole('tablist', { name: 'Files' });
  for (const name of step.edit.filter((file) => file !== 'answers.json')) {
    await way.chooseTab(page, files, files.getByRole('tab', { name, exact: true }));
    await way.reach(page, editor(page, name));
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(step.solution[name]);
  }
  if (step.questions.length > 0)
    await way.chooseTab(page, files, files.getByRole('tab', { name: /^Question/ }));
  for (const { id, choices } of step.questions) {
    const [field, right] = [
      page.locator(`[name="${id}"]`),
      JSON.parse(step.solution['answers.json'])[id],
    ];
    if (choices)
      await way.chooseRadio(page, field, page.locator(`[name="${id}"][value="${right}"]`));
    else {
      await way.reach(page, field);
      await page.keyboard.insertText(right);
    }
  }
}

/** The first course is taken both ways. Short of a full run, the others take turns, and are only begun. */
const coursesFor = (turn) => courses.filter((_, at) => FULL || at === 0 || at % 2 === turn);

for (const [turn, [name, way]] of Object.entries(WAYS).entries()) {
  test.describe(name, () => {
    test.use(way.device);

    for (const course of coursesFor(turn)) {
      const steps = FULL || course === courses[0] ? course.steps : course.steps.slice(0, 3);
      test(`${steps.length} steps of ${course.id} can be passed`, async ({ page }) => {
        test.slow();
        await page.goto(`#/learn/${course.id}/${course.steps[0].id}`);
        for (const step of steps) {
          await expect(page.getByRole('heading', { level: 1 })).toHaveText(step.title);
          if (way.device.isMobile)
            await page.getByRole('tablist', { name: 'Panes' }).getByRole('tab').nth(1).tap();
          await answer(page, way, step);
          await way.check(page);
          await expectCheck(page, 'passed');
          await way.press(
            page,
            page.getByRole('link', { name: /^(Next step|Next course|All courses)$/ }),
          );
        }
        await page.goto('#/');
        const passed =
          steps === course.steps ? /(\d+) of \1 steps passed/ : /[1-3] of \d+ steps passed/;
        await expect(page.getByText(passed)).toHaveCount(1);
      });
    }
  });
}
