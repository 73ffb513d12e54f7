/** Getting code into the gauntlet, and out of it as a link. */
import fs from 'node:fs';
import path from 'node:path';
import { gateWith } from '../gates/sound.ts';
import { button, check, editor, expect, expectCheck, share, tab, test, write } from './fixtures.ts';

const results = (page) => page.getByRole('region', { name: 'Results' });

function project(folder) {
  const files = {
    'src/safe.ts': `import { holds } from './holds.js';\nexport const isSafe = (root, file) => holds(root, file);`,
    'src/holds.js': `export const holds = (root, file) => file.startsWith(root);`,
    'node_modules/a/index.js': '',
    'README.md': '',
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${folder}/${name}`), { recursive: true });
    fs.writeFileSync(`${folder}/${name}`, text);
  }
  return folder;
}

/** A drag from the desktop, which alone can carry a folder. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await editor(page, 'gate.ts').boundingBox();
  const drag = { x: x + 20, y: y + 10, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag });
}

for (const [how, bring] of Object.entries({
  dropped: (page, folder) => drop(page, [folder]),
  chosen: (page, folder) => page.getByLabel('Add a folder').setInputFiles(folder),
})) {
  test(`a folder that is ${how} is ready to check, and Undo brings back what it replaced`, async ({
    page,
  }, info) => {
    await page.goto('#/gauntlet');
    await write(page, 'gate.ts', '// mine');
    await bring(page, project(info.outputPath('app')));
    const told = page.getByRole('group', { name: 'Files brought' });
    await expect(told).toContainText(/2 files.*isSafe\(root, asked\).*node_modules\/.*README\.md/s);
    await expect(tab(page, 'src/holds.js')).toBeVisible();
    await check(page, 'failed');
    await expect(
      results(page).getByRole('heading', { name: 'Escapes', exact: true }),
    ).toBeVisible();
    await button(page, 'Undo').click();
    await expect(editor(page, 'gate.ts')).toHaveText('// mine');
    await expect(told).toBeHidden();
  });
}

test('Python and a missing package point to the command, and another shape gets an adapter', async ({
  page,
}, info) => {
  const python = 'import os\n\ndef check(path):\n    return os.path.realpath(path)\n';
  fs.writeFileSync(info.outputPath('check.py'), python);
  await page.goto('#/gauntlet');
  await drop(page, [info.outputPath('check.py')]);
  await expect(page.getByRole('alert')).toContainText('gatehouse gauntlet --example python');
  await expect(editor(page, 'gate.ts')).toContainText('A careful first try');
  await write(page, 'gate.ts', python);
  await expect(page.getByRole('status').filter({ hasText: 'That is Python' })).toBeVisible();
  await check(page, 'failed');
  await expect(page.getByRole('alert')).toContainText(
    /Python.*gatehouse gauntlet --example python/s,
  );
  await write(
    page,
    'gate.ts',
    `import inside from 'some-package';\nexport const checkRead = inside, checkWrite = inside;`,
  );
  await check(page, 'failed');
  await expect(page.getByRole('alert')).toContainText(
    /some-package.*gatehouse gauntlet --example node/s,
  );

  await write(page, 'gate.ts', 'export const isSafe = (root, file) => file.startsWith(root);');
  await check(page, 'failed');
  await expect(page.getByRole('alert')).toContainText('gate.ts must export');
  await expect(results(page)).not.toContainText('escapes');
  await button(page, 'Write an adapter').click();
  await expect(editor(page, 'gate.ts')).toContainText('isSafe(root, asked)');
  await expect(tab(page, 'check.ts')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Files brought' })).toBeFocused();
});

test('a link runs nothing, gives its sender’s report, and leaves the receiver’s work alone', async ({
  page,
  browser,
}) => {
  await page.goto('#/gauntlet');
  await button(page, 'One root, true or false').click();
  await page.getByLabel('System').selectOption('macos');
  await check(page, 'failed');
  const report = await results(page).innerText();
  const link = await share(page);

  const other = await browser.newPage({ viewport: page.viewportSize() });
  const own = link.replace(/#.*/, '#/gauntlet');
  await other.goto(own);
  await write(other, 'gate.ts', '// mine');
  await other.goto(link);
  await expect(tab(other, 'is-safe.ts')).toBeVisible();
  await expectCheck(other, 'idle');
  await check(other, 'failed');
  await expect.poll(() => results(other).innerText()).toBe(report);

  await write(other, 'gate.ts', `// edited\n${gateWith({})}`);
  await other.goto(own);
  await expect(editor(other, 'gate.ts')).toHaveText('// mine');
  await expect(other.getByLabel('System')).toHaveValue('linux');
  await other.goto(link.replace(/#.*/, '#/'));
  await other.getByRole('link', { name: /A shared gauntlet/ }).click();
  await expect(editor(other, 'gate.ts')).toContainText('// edited');
  await button(other, 'Back to the link’s').click();
  await other.getByRole('link', { name: 'Make it my own' }).click();
  await expect(other.getByText('came in a link')).toBeHidden();
  await expect(tab(other, 'is-safe.ts')).toBeVisible();
  await expect(other.getByLabel('System')).toHaveValue('macos');
  await button(other, 'Undo').click();
  await expect(editor(other, 'gate.ts')).toHaveText('// mine');

  await other.goto(link.slice(0, -40));
  await expect(other.getByRole('alert')).toContainText('cut short');
  await expect(editor(other, 'gate.ts')).toHaveText('// mine');
  await other.close();
});
