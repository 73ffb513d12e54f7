/** Drives #/class. */
export const jsonFile = (name, value) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(typeof value === 'string' ? value : JSON.stringify(value)),
});

export async function bringClass(page, assignment, files) {
  await page.getByLabel('Assignment').setInputFiles(jsonFile('mine.json', assignment));
  await page.getByLabel('Answers').setInputFiles(files);
}
