<script lang="ts">
  import type { CodeError } from '../../core/errors.ts';
  import type { Files } from '../../core/files.ts';
  import { FileEditor } from './file-editor.ts';

  interface Props {
    /** Undo histories are kept apart by this and the file's name. */
    scope: string;
    /** The whole program, so that types flow between its files. */
    files: Files;
    file: string;
    readOnly?: boolean;
    error?: CodeError | null;
    onchange(file: string, text: string): void;
    onenter?(): void;
  }
  let { scope, files, file, readOnly = false, error = null, onchange, onenter }: Props = $props();

  let editor = $state.raw<FileEditor>();

  function attach(parent: HTMLElement): () => void {
    const made = (editor = new FileEditor(parent, {
      files: () => files,
      onchange: (name, text) => onchange(name, text),
    }));
    return () => made.destroy();
  }

  $effect(() => editor?.show(scope, file, files[file] ?? '', readOnly));
  $effect(() =>
    editor?.mark(
      error?.line && error.file === file ? { line: error.line, message: error.message } : null,
    ),
  );
</script>

<div class="editor" onfocusin={onenter} {@attach attach}></div>

<style>
  .editor {
    flex: 1;
    min-height: 6rem;
    overflow: hidden;
  }
  @media (pointer: coarse) {
    .editor {
      --editor-size: 16px;
    }
  }
</style>
