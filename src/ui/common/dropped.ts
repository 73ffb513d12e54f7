import { InputError } from '../../core/errors.ts';

/** A file, by its path from where it was dropped. A folder that was not entered has no `file`. */
export interface Offered {
  path: string;
  file?: Blob;
}

export const MOST_OFFERED = 5000;
export const TOO_MANY = `That is more than ${MOST_OFFERED.toLocaleString('en')} files. Bring only the folder that you need.`;

export const isPassedOver = (folder: string): boolean =>
  /^(node_modules|__pycache__|__MACOSX|venv|\..*)$/.test(folder);

async function gather(entry: FileSystemEntry, found: Offered[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (found.length > MOST_OFFERED) throw new InputError(TOO_MANY);
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ path, file });
  } else if (isPassedOver(entry.name) && path.includes('/')) found.push({ path: `${path}/` });
  else {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A reader gives a folder's entries a batch at a time.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (batch.length === 0) return;
      for (const inner of batch) await gather(inner, found);
    }
  }
}

/** Call it during the drop: afterwards the browser empties the list. */
export async function droppedIn({ items }: DataTransfer): Promise<Offered[]> {
  // A file that lies on no disk, such as a mail's attachment, has no entry.
  const tops = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  const found: Offered[] = [];
  for (const top of tops) {
    if (top instanceof File) found.push({ path: top.name, file: top });
    else if (top.isDirectory && tops.length > 1 && isPassedOver(top.name))
      found.push({ path: `${top.name}/` });
    else await gather(top, found);
  }
  return found;
}

export const chosenIn = (files: FileList): Offered[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
