import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import manifest from '../../package.json';
import strings from '../../package.nls.json';
import { ROOT } from '../support/programs';
import { sourceStrings } from '../support/strings';

describe('the manifest', () => {
  it('does not activate at start-up', () =>
    assert.deepEqual(manifest.activationEvents, ['onWebviewPanel:lightsOut', 'onUri']));

  it('binds keys only while the game has focus', () => {
    for (const { key, when } of manifest.contributes.keybindings) {
      assert.deepEqual(
        when.split(' && ').slice(0, 5),
        [
          "activeWebviewPanelId == 'lightsOut'",
          '(!lightsOut.blurred || webviewFindWidgetEnabled =~ /false/)',
          '!inputFocus',
          '!sideBarFocus',
          '!panelFocus',
        ],
        key,
      );
    }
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
