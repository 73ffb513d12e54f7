import { fitEndings } from './endings.ts';

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const EITHER = String.raw`(?:\r\n|(?<!\r)\n)`;

export function replaceOnce(text: string, oldText: string, newText: string): string {
  const pattern = oldText.split(/\r?\n/).map(escaped).join(EITHER);
  const [hit, ...others] = text.matchAll(new RegExp(`(?=(${pattern}))`, 'g'));
  if (!hit) throw new Error('Text not found');
  if (others.length > 0) throw new Error('Text matches more than once');
  const end = hit.index + hit[1].length;
  return text.slice(0, hit.index) + fitEndings(text, hit.index, end, newText) + text.slice(end);
}
