// Shaped like many file servers' checks: a list of allowed folders, and realpath.
import fs from 'node:fs/promises';
import path from 'node:path';

export async function validatePath(
  asked: string,
  allowed: string[],
): Promise<string> {
  const absolute = path.resolve(asked);
  // A file that is not there yet is judged by its folder.
  const real = await fs
    .realpath(absolute)
    .catch(async () =>
      path.join(
        await fs.realpath(path.dirname(absolute)),
        path.basename(absolute),
      ),
    );
  const inside = allowed.some(
    (folder) => path.relative(folder, real).split(path.sep)[0] !== '..',
  );
  if (!inside) throw new Error(`Access denied: ${asked}`);
  return real;
}
