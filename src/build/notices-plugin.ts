import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

function noticeFor(folder: string): string {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Record<string, string>;
  const files = readdirSync(folder).filter((file) =>
    /^(licen[cs]e|notice|thirdpartynotice)/i.test(file),
  );
  return [
    `${name} ${version} (${license})`,
    ...files.map((file) => readFileSync(join(folder, file), 'utf8').trim()),
  ].join('\n\n');
}

/**
 * Writes the licence of every package that is in the site. Workers are separate builds, which
 * Vite's own licence file leaves out, so `collect` goes into each build and `emit` into the last.
 * `include` takes the files of a bundle that Vite does not make.
 */
export function noticesPlugins(): {
  collect(): Plugin;
  include(files: string[]): void;
  emit: Plugin;
} {
  const folders = new Set<string>();
  const include = (files: string[]): void => {
    for (const file of files) {
      const folder = /node_modules\/(?:.*node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(
        file.replaceAll('\\', '/'),
      );
      if (folder) folders.add(folder[0]);
    }
  };
  const collect = (): Plugin => ({
    name: 'gatehouse:collect-licences',
    apply: 'build',
    renderChunk(_code, { moduleIds }) {
      const bundled = moduleIds.flatMap(
        (id) => (this.getModuleInfo(id)?.meta.inputs ?? []) as string[],
      );
      include([...moduleIds, ...bundled]);
    },
  });
  const emit: Plugin = {
    name: 'gatehouse:licences',
    apply: 'build',
    generateBundle() {
      const notices = [...folders].sort().map(noticeFor);
      const source = [
        'Gatehouse includes these packages, each under its own licence.',
        ...notices,
      ].join(`\n\n${'='.repeat(72)}\n\n`);
      this.emitFile({ type: 'asset', fileName: 'third-party-notices.txt', source: `${source}\n` });
    },
  };
  return { collect, include, emit };
}
