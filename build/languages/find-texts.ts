import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { PROJECT_ROOT } from '../project-root';

const MARKERS = new Set(['t', 'msg', 'rich']);
const NOTE = /(?:\/\/|\/\*) Translators: (.*?)(?: \*\/.*)?$/;

/** A text that a player may see. */
export interface SourceText {
  readonly english: string;
  readonly files: Set<string>;
  /** From a comment that begins "Translators:", on the text's line or the one before. */
  readonly notes: Set<string>;
}

/** Every text that the source marks for translation, in the order of its files. */
export function findTexts(): SourceText[] {
  const texts = new Map<string, SourceText>();
  for (const file of sourceFiles()) {
    const source = ts.createSourceFile(
      file,
      readFileSync(join(PROJECT_ROOT, file), 'utf8'),
      ts.ScriptTarget.Latest,
    );
    const lines = source.text.split('\n');
    const visit = (node: ts.Node): void => {
      const english = markedText(node);
      if (english) {
        const text = texts.get(english) ?? { english, files: new Set(), notes: new Set() };
        const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
        const note = NOTE.exec(lines[line] ?? '') ?? NOTE.exec(lines[line - 1] ?? '');
        texts.set(english, text);
        text.files.add(file);
        if (note?.[1]) text.notes.add(note[1]);
      }
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return [...texts.values()];
}

function sourceFiles(): string[] {
  return ['renderer', 'electron', 'shared'].flatMap((layer) =>
    readdirSync(join(PROJECT_ROOT, layer), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => `${layer}/${name.replaceAll('\\', '/')}`)
      .sort(),
  );
}

function markedText(node: ts.Node): string | null {
  if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) return null;
  const [first] = node.arguments;
  return MARKERS.has(node.expression.text) && first && ts.isStringLiteralLike(first)
    ? first.text
    : null;
}
