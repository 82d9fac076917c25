import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import manifest from '../../package.json';
import strings from '../../package.nls.json';
import { KEYS } from '../../webview/keys';
import { output, RELEASED, ROOT } from '../support/programs';
import { sourceStrings } from '../support/strings';

describe('the manifest', () => {
  it('binds the keys that the page names in its tooltips and help', () => {
    const bound = manifest.contributes.keybindings.map(({ command, key }) => `${command} ${key}`);
    for (const [name, shown] of Object.entries(KEYS)) {
      const key = shown.toLowerCase().replace('?', 'shift+/').replace('mod+', 'ctrl+');
      assert.ok(bound.includes(`lightsOut.${name === 'playBoard' ? 'edit' : name} ${key}`), name);
    }
  });

  it('still has every command and setting of the first release', () => {
    const released = JSON.parse(output(['git', 'show', `${RELEASED}:package.json`])) as typeof manifest;
    const names = ({ contributes: { commands, configuration } }: typeof manifest) => [
      ...commands.map(({ command }) => command),
      ...Object.keys(configuration.properties),
    ];
    assert.deepEqual(
      names(released).filter((name) => !names(manifest).includes(name)),
      [],
    );
  });

  it('has a translatable string for each placeholder, and no other', () => {
    const used = [...JSON.stringify(manifest).matchAll(/"%([\w.]+)%"/g)].map((match) => match[1]);
    assert.deepEqual(used.sort(), Object.keys(strings).sort());
  });

  it('ships every string of the source for translation (npm run l10n)', () => {
    const bundle = JSON.parse(readFileSync(join(ROOT, 'l10n', 'bundle.l10n.json'), 'utf8')) as object;
    assert.deepEqual(bundle, sourceStrings());
    assert.ok('Please select a size:' in bundle && 'YOU WIN!' in bundle);
  });
});
