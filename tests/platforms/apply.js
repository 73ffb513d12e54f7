/**
 * Makes a series of calls and gives what came of each. It runs under Node on a real disk, and as
 * text in the sandbox, so it uses nothing from outside itself.
 */
export async function apply(modules, calls) {
  const kind = (found) =>
    found
      ? found.isFile()
        ? `file ${found.size ?? ''}`
        : found.isDirectory()
          ? 'dir'
          : 'link'
      : null;
  const { fs, path } = modules;
  const everything = (folder) =>
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const place = path.join(folder, entry.name);
      return [place, ...(entry.isDirectory() ? everything(place) : [])];
    });
  const results = [];
  for (const [name, ...args] of calls) {
    try {
      let value = await name
        .split('.')
        .reduce((owner, key) => owner[key], { ...modules, everything })(...args);
      if (/stat/.test(name)) value = kind(value);
      if (/readdir|everything/.test(name)) value = value.toSorted();
      if (/readFile|ToFileURL/.test(name)) value = String(value);
      results.push({ value: value ?? null });
    } catch ({ code, errno, syscall, path, dest }) {
      results.push({ code, errno, syscall, path, dest });
    }
  }
  return JSON.parse(JSON.stringify(results));
}
