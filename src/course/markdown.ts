/** Markdown as HTML that is safe whoever wrote it: it has no tag, image or script of the writer's. */
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { Marked } from 'marked';

const typescript = parser.configure({ dialect: 'ts' });

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function highlight(code: string): string {
  let html = '';
  const put = (text: string, classes: string): void => {
    html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
  };
  highlightCode(code, typescript.parse(code), classHighlighter, put, () => (html += '\n'));
  return html;
}

const MAY_LINK_TO = /^(https?:\/\/|#)/i;

const marked = new Marked({
  // With these gone, a tag is plain text, as is a placeholder such as <path>.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    code: ({ text, lang }) =>
      `<pre><code>${lang === 'ts' || lang === 'json' ? highlight(text) : escapeHtml(text)}</code></pre>`,
    image: ({ text }) => escapeHtml(text),
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    // The page has its own h1.
    heading({ depth, tokens }) {
      const tag = `h${Math.max(2, depth)}`;
      return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>\n`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (!MAY_LINK_TO.test(href)) return text;
      const outside = href.startsWith('#') ? '' : ' target="_blank" rel="noreferrer"';
      return `<a href="${escapeHtml(href)}"${outside}>${text}</a>`;
    },
  },
});

export const renderPlain = (text: string): string =>
  `<p class="plain-text">${escapeHtml(text)}</p>`;

export function renderBlock(markdown: string): string {
  try {
    // A wide table scrolls, so the keyboard must be able to reach it.
    return marked.parse(markdown, { async: false }).replaceAll('<table>', '<table tabindex="0">');
  } catch {
    // Thousands of nested quotes use up the stack.
    return renderPlain(markdown);
  }
}

export function renderInline(markdown: string): string {
  return marked.parseInline(markdown, { async: false });
}
