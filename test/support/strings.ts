import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './programs';

/** Every message that the source passes to `t`. @vscode/l10n-dev finds only the form `l10n.t`. */
export function sourceStrings(): Record<string, string> {
  const messages = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 't') {
      const [message] = node.arguments;
      if (!ts.isStringLiteral(message))
        throw new Error(`Not a literal, so not translatable: ${node.getText()}`);
      messages.add(message.text);
    }
    node.forEachChild(visit);
  };
  for (const folder of ['src', 'webview']) {
    for (const file of readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })) {
      if (file.endsWith('.ts'))
        visit(
          ts.createSourceFile(
            file,
            readFileSync(join(ROOT, folder, file), 'utf8'),
            ts.ScriptTarget.Latest,
            true,
          ),
        );
    }
  }
  return Object.fromEntries([...messages].sort().map((message) => [message, message]));
}
