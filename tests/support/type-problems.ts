let language;

/** From the editor's own language service, so that no lesson opens with a red line in it. */
export async function typeProblems(label, files, names = Object.keys(files)) {
  language ??= new (await import('../../src/editor/language.ts')).Language();
  language.update(files);
  const lineOf = (name, offset) => files[name].slice(0, offset).split('\n').length;
  return names
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) =>
      language
        .problems(name)
        .map(({ from, message }) => `${label} ${name}:${lineOf(name, from)} ${message}`),
    );
}
