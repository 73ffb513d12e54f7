/** What a TypeScript file imports, types included, and the built-in libraries that it refers to. */
export async function importsIn(source: string): Promise<{ modules: string[]; libs: string[] }> {
  // TypeScript is slow to load, and most runs of Vite never come here.
  const { default: ts } = await import('typescript');
  const { importedFiles, libReferenceDirectives } = ts.preProcessFile(source);
  return {
    modules: importedFiles.map(({ fileName }) => fileName),
    libs: libReferenceDirectives.map(({ fileName }) => fileName),
  };
}
